cmake_minimum_required(VERSION 3.22)
project(Ninewell VERSION 0.1.0 LANGUAGES CXX)

option(NINEWELL_WINDOW "Build the windowed game; needs graphics and sound libraries" ON)
option(NINEWELL_TESTS "Build the tests and the benchmark" OFF)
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

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

# A module is a folder. USES are the libraries that its headers expose; HIDES are the others.
function(add_module target folder)
    cmake_parse_arguments(PARSE_ARGV 2 module "" "" "USES;HIDES")
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${module_include_root})
    target_link_libraries(${target} PUBLIC ${module_USES} PRIVATE ${module_HIDES})
endfunction()

add_subdirectory(engine)
add_subdirectory(src)
if(NINEWELL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
