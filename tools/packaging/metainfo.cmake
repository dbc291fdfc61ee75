# Runs during `cmake --install`: writes the file `filled_in` from `template`.

string(REPLACE "&" "&amp;" homepage "$ENV{NINEWELL_HOMEPAGE}")
set(homepage_element "")
if(NOT homepage STREQUAL "")
    set(homepage_element "<url type=\"homepage\">${homepage}</url>")
endif()
configure_file("${template}" "${filled_in}" @ONLY)
