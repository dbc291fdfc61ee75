set(module_include_root "${PROJECT_SOURCE_DIR}")

pkg_check_modules(tinyxml2 REQUIRED IMPORTED_TARGET GLOBAL tinyxml2)

add_module(engine_core core)
add_module(engine_sys sys USES PkgConfig::tinyxml2 fmt::fmt)

if(NOT NINEWELL_WINDOW)
    return()
endif()

pkg_check_modules(glm REQUIRED IMPORTED_TARGET GLOBAL glm)
pkg_check_modules(graphics REQUIRED IMPORTED_TARGET GLOBAL epoxy libpng)
pkg_check_modules(sound REQUIRED IMPORTED_TARGET GLOBAL openal vorbisfile ogg)
pkg_check_modules(desktop REQUIRED IMPORTED_TARGET GLOBAL glut epoxy gl x11 xkbcommon sdl2)

add_module(engine_math math USES PkgConfig::glm)
add_module(engine_gl gl USES engine_core engine_math engine_sys HIDES PkgConfig::graphics)
add_module(engine_al al USES engine_core engine_sys HIDES PkgConfig::sound)
add_module(engine_ui ui USES engine_core engine_gl)
add_module(engine_window window USES engine_core HIDES engine_sys PkgConfig::desktop)

add_library(engine INTERFACE)
target_link_libraries(engine INTERFACE engine_al engine_ui engine_window)
target_compile_features(engine INTERFACE cxx_std_20)
add_library(Ninewell::engine ALIAS engine)

add_subdirectory(examples)
