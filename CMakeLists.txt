cmake_minimum_required(VERSION 3.22)
project(Ninewell VERSION 1.2.0 LANGUAGES CXX)

option(NINEWELL_WINDOW "Build the windowed game; needs graphics and sound libraries" ON)
option(NINEWELL_NETWORK "Build with network play; needs Asio and OpenSSL" ON)
option(NINEWELL_UPNP "Let a host ask the router to open the port; needs miniupnpc" ON)
option(NINEWELL_TESTS "Build the tests and the benchmark" OFF)
option(NINEWELL_QUICK_TESTS "Leave out slow tests, the real window and the benchmark" OFF)
option(NINEWELL_WERROR "Treat warnings as errors" OFF)
option(NINEWELL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(NINEWELL_FUZZ "With the tests, link the libFuzzer program; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-restrict) # GCC 12 sees an overlap in every optimised "a" + string.
endif()
if(NINEWELL_WERROR)
    add_compile_options(-Werror)
endif()
if(NINEWELL_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

include(GNUInstallDirs)
include(engine/libraries.cmake)

# Programs look for their data where an installed copy has it.
set(built_data "${PROJECT_BINARY_DIR}/share")
file(MAKE_DIRECTORY "${built_data}")

set(other_platform "win32")
if(WIN32)
    enable_language(RC)
    add_compile_definitions(WIN32_LEAN_AND_MEAN FREEGLUT_STATIC)
    include_directories(SYSTEM "$ENV{WINDOWS_LIBRARIES}/include")
    set(other_platform "posix|x11")
endif()

# A module is a folder, with its subfolders. USES are the libraries that its headers expose,
# and HIDES are the others.
function(add_module target folder)
    cmake_parse_arguments(PARSE_ARGV 2 module "" "" "WITHOUT;USES;HIDES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/(main|(${other_platform})[_/][a-z_0-9]*)\\.cpp$")
    list(TRANSFORM module_WITHOUT PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/")
    list(REMOVE_ITEM sources "" ${module_WITHOUT})
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${module_include_root}>")
    target_link_libraries(${target} PUBLIC ${module_USES} PRIVATE ${module_HIDES})
endfunction()

add_subdirectory(engine)
add_subdirectory(src)
add_subdirectory(tools/packaging)
if(NINEWELL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
