set(module_include_root "${PROJECT_SOURCE_DIR}/src")

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET GLOBAL ncursesw)

add_module(rules rules)
add_module(replay replay USES rules HIDES ZLIB::ZLIB)
add_module(profile profile USES replay engine_core engine_sys HIDES Threads::Threads)
add_module(bot bot USES replay engine_sys HIDES nlohmann_json::nlohmann_json)
# Unoptimised, the search is a hundred times slower, and of no use even for debugging.
target_compile_options(bot PRIVATE $<$<CONFIG:Debug>:-O1>)
add_module(net net USES replay engine_core engine_sys HIDES PkgConfig::enet Threads::Threads)
add_module(play play USES bot net profile)
add_module(console console USES play HIDES nlohmann_json::nlohmann_json PkgConfig::ncursesw)

# The template of config.xml is compiled in, so that a first launch needs no other file.
set(template "${PROJECT_SOURCE_DIR}/config/config.xml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${template}")
file(READ "${template}" template_text)
file(CONFIGURE OUTPUT generated/config_template.inc CONTENT [[R"xml(@template_text@)xml"]] @ONLY)
target_include_directories(profile PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

function(add_program name main module)
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${module} ${ARGN} CLI11::CLI11)
    target_compile_definitions(${name} PRIVATE NINEWELL_VERSION="${PROJECT_VERSION}")
endfunction()

add_program(ninewell-console console/main.cpp console)

if(NOT NINEWELL_WINDOW)
    return()
endif()

add_module(view view USES rules engine_al engine_ui)
add_module(screens screens USES play view)
add_program(ninewell main.cpp screens engine_window)

# The program looks for its assets where an installed copy has them: ../share/ninewell.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/share/ninewell" SYMBOLIC)
