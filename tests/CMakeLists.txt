find_package(Catch2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
include(Catch)

set(module_include_root "${PROJECT_SOURCE_DIR}/tests")

# Catch2's macros use __COUNTER__, which newer versions of Clang call an extension.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:-Wno-unknown-warning-option;-Wno-c2y-extensions>")

if(Catch2_VERSION VERSION_LESS 3)
    add_library(test_main OBJECT main.cpp)
    target_link_libraries(test_main PRIVATE Catch2::Catch2)
else()
    add_library(test_main ALIAS Catch2::Catch2WithMain)
endif()
add_module(test_support support USES engine_sys notation replay Catch2::Catch2)
target_precompile_headers(test_support PRIVATE support/catch.hpp)
target_compile_definitions(test_support PUBLIC
    _REENTRANT # SDL defines it, and all users of the precompiled header must agree.
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
    PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# The tests spend most of their time in these few modules, where code that is not optimised
# slows them down far more than optimising it slows down the build. The linker keeps the first copy
# of an inline function that it meets, so these modules come whole, before a program's own files.
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
    foreach(module rules replay bot coach engine_sys engine_gl)
        if(TARGET ${module})
            target_compile_options(${module} PRIVATE -O1)
            target_link_options(${module} INTERFACE
                "LINKER:--whole-archive,$<TARGET_FILE:${module}>,--no-whole-archive")
        endif()
    endforeach()
endif()

# A test that takes a second or more has this tag.
if(NINEWELL_QUICK_TESTS)
    set(chosen_tests TEST_SPEC "~[slow]")
endif()

# A suite is a folder of tests, built into one program: engine/sys gives test-engine-sys.
function(add_suite folder)
    string(REPLACE "/" "-" name "test-${folder}")
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE test_main test_support ${ARGN})
    target_precompile_headers(${name} REUSE_FROM test_support)
    # Catch2 version 3 would pick another seed for each run.
    catch_discover_tests(${name} ${chosen_tests} TEST_PREFIX "${folder}: " EXTRA_ARGS --rng-seed 1
                         PROPERTIES TIMEOUT 300 ENVIRONMENT LANGUAGE=en
                                    SKIP_REGULAR_EXPRESSION skipped:)
endfunction()

add_suite(project profile)
add_suite(engine/core engine_core)
add_suite(engine/sys engine_sys)
add_suite(rules rules)
add_suite(notation notation)
add_suite(replay replay)
add_suite(import import coach ZLIB::ZLIB nlohmann_json::nlohmann_json)
add_suite(bot bot nlohmann_json::nlohmann_json)
add_module(planting coach/planting USES coach)
add_suite(coach planting)
add_suite(profile profile)
add_module(simulation session/simulation USES session)
add_suite(session simulation)
add_suite(learn learn)
add_suite(console console nlohmann_json::nlohmann_json)
add_dependencies(test-console ninewell-console)
add_suite(released learn nlohmann_json::nlohmann_json)
add_dependencies(test-released ninewell-console)

if(NOT NINEWELL_WINDOW)
    return()
endif()

add_suite(engine/math engine_math)
add_suite(engine/gl engine_gl PkgConfig::graphics)
add_suite(engine/al engine_al PkgConfig::sound)
add_suite(engine/ui engine_ui)
add_suite(engine/window engine_window PkgConfig::desktop)
add_suite(view view)
add_suite(engine/examples stealth breakout)
add_module(screens_harness screens/harness USES test_support screens)
add_suite(screens screens_harness PkgConfig::graphics)
add_dependencies(test-screens ninewell-console)

add_module(fuzz_targets fuzz USES console stealth HIDES nlohmann_json::nlohmann_json)
target_compile_definitions(fuzz_targets PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_library(fuzz_main OBJECT fuzz/main.cpp)
target_link_libraries(fuzz_main PUBLIC fuzz_targets)
if(NINEWELL_FUZZ)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_main -fsanitize=fuzzer)
endif()

add_suite(hardening fuzz_targets)
add_dependencies(test-hardening ninewell-console)

if(NINEWELL_QUICK_TESTS)
    return()
endif()

add_executable(contact-sheet sheet/main.cpp)
target_link_libraries(contact-sheet PRIVATE screens_harness engine_window PkgConfig::graphics)

# These open the real window, each on a virtual display of its own.
add_module(desktop_harness desktop/harness USES test_support
           HIDES PkgConfig::desktop PkgConfig::dbus)
add_dependencies(desktop_harness ninewell example-breakout)
# Xlib's macros must not reach the game's headers.
set_source_files_properties(desktop/harness/desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_suite(desktop desktop_harness profile)

pkg_check_modules(probing REQUIRED IMPORTED_TARGET x11 xext xtst xdamage)
file(GLOB peers CONFIGURE_DEPENDS bench/peers/*.cpp)
add_executable(bench-peers ${peers})
target_link_libraries(bench-peers PRIVATE desktop_harness PkgConfig::probing)
set_source_files_properties(bench/peers/probe.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bench ${benchmarks})
target_link_libraries(bench PRIVATE desktop_harness planting simulation screens stealth breakout)
add_dependencies(bench ninewell-console)

add_executable(tune "${PROJECT_SOURCE_DIR}/tools/tuning/main.cpp")
target_link_libraries(tune PRIVATE bot)

add_executable(fit "${PROJECT_SOURCE_DIR}/tools/fitting/main.cpp")
target_link_libraries(fit PRIVATE coach session)
