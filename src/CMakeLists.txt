set(module_include_root "${PROJECT_SOURCE_DIR}/src")

find_package(ZLIB REQUIRED)
find_path(cli11_folder CLI/CLI.hpp REQUIRED)
find_path(json_folder nlohmann/json.hpp REQUIRED)
include_directories(SYSTEM "${cli11_folder}" "${json_folder}")

add_module(rules rules)
add_module(notation notation USES rules)
add_module(replay replay USES rules HIDES ZLIB::ZLIB)
add_module(profile profile USES notation replay engine_core engine_sys HIDES Threads::Threads)
add_module(bot bot USES notation replay engine_sys)
add_module(coach coach USES bot)
# Unoptimised, the search is a hundred times slower, and of no use even for debugging.
target_compile_options(bot PRIVATE $<$<CONFIG:Debug>:-O1>)
target_compile_options(coach PRIVATE $<$<CONFIG:Debug>:-O1>)
if(NINEWELL_NETWORK)
    pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)
    add_module(net net WITHOUT no_link.cpp USES replay engine_core engine_sys
               HIDES PkgConfig::enet Threads::Threads)
else()
    add_module(net net WITHOUT enet_link.cpp USES replay engine_core engine_sys)
endif()
add_module(session session USES bot net profile)
add_module(console console USES coach session engine_terminal)

# The template of config.xml is compiled in, so that a first launch needs no other file.
set(template "${PROJECT_SOURCE_DIR}/config/config.xml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${template}")
file(READ "${template}" template_text)
file(CONFIGURE OUTPUT generated/config_template.inc CONTENT [[R"xml(@template_text@)xml"]] @ONLY)
target_include_directories(profile PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

function(add_program name main module)
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${module} ${ARGN})
    if(WIN32)
        target_sources(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tools/packaging/ninewell.rc")
    endif()
    target_compile_definitions(${name} PRIVATE NINEWELL_VERSION="${PROJECT_VERSION}")
endfunction()

add_program(ninewell-console console/main.cpp console)

if(NOT NINEWELL_WINDOW)
    return()
endif()

add_module(view view USES notation engine_al engine_ui)
add_module(screens screens USES coach session view)
add_program(ninewell main.cpp screens engine_window)
set_target_properties(ninewell PROPERTIES WIN32_EXECUTABLE ON)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${built_data}/ninewell" SYMBOLIC)

find_program(msgfmt msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/config/languages/*.po")
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM language)
    set(folder "${built_data}/locale/${language}/LC_MESSAGES")
    file(MAKE_DIRECTORY "${folder}")
    add_custom_command(OUTPUT "${folder}/ninewell.mo" DEPENDS "${catalogue}"
                       COMMAND "${msgfmt}" --check -o "${folder}/ninewell.mo" "${catalogue}" VERBATIM)
    target_sources(screens PRIVATE "${folder}/ninewell.mo")
endforeach()
