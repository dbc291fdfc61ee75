# What the engine links to. The installed package reads this too.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Intl REQUIRED)
pkg_check_modules(tinyxml2 REQUIRED IMPORTED_TARGET GLOBAL tinyxml2)

if(WIN32)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a) # So that the programs need no DLL beside them.
    add_library(fmt::fmt INTERFACE IMPORTED GLOBAL)
    target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
    set(sound_libraries vorbisfile)
    set(desktop_libraries glut epoxy sdl2)
else()
    find_package(fmt REQUIRED)
    set(sound_libraries openal alsa vorbisfile sndfile>=1.1)
    set(desktop_libraries glut epoxy gl x11 xrandr xkbcommon sdl2)
endif()

if(NINEWELL_WINDOW)
    pkg_check_modules(glut QUIET glut>=3.2)
    if(NOT glut_FOUND)
        message(FATAL_ERROR "The window needs freeglut 3.2 or later, which Debian has from release 12 "
                            "and Ubuntu from 24.04. -DNINEWELL_WINDOW=OFF builds only the terminal game.")
    endif()
    pkg_check_modules(graphics REQUIRED IMPORTED_TARGET GLOBAL epoxy libpng)
    pkg_check_modules(sound REQUIRED IMPORTED_TARGET GLOBAL ${sound_libraries})
    pkg_check_modules(desktop REQUIRED IMPORTED_TARGET GLOBAL ${desktop_libraries})
    if(NOT WIN32)
        pkg_check_modules(dbus IMPORTED_TARGET GLOBAL dbus-1) # It only holds off the screen saver.
    endif()
endif()
