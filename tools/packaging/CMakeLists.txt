# What `cmake --install` brings. The programs find their data relative to themselves, so the whole
# tree may be moved afterwards.

function(install_data destination)
    install(FILES ${ARGN} DESTINATION "share/${destination}" COMPONENT game)
endfunction()

if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
else()
    install_data(man/man6 "${PROJECT_SOURCE_DIR}/docs/man/ninewell-console.6")
    # The unit names the program by its whole path, which is known only when installing.
    set(unit "${CMAKE_CURRENT_BINARY_DIR}/ninewell-server.service")
    install(CODE "set(server_program \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/ninewell-console\")
                  configure_file([[${CMAKE_CURRENT_SOURCE_DIR}/ninewell-server.service]] [[${unit}]] @ONLY)"
            COMPONENT game)
    install(FILES "${unit}" DESTINATION lib/systemd/system COMPONENT game)
endif()
install(DIRECTORY "${built_data}/locale" DESTINATION share COMPONENT game)
install(TARGETS ninewell-console DESTINATION "${CMAKE_INSTALL_BINDIR}" COMPONENT game)

if(NOT NINEWELL_WINDOW)
    return()
endif()

install(TARGETS ninewell DESTINATION "${CMAKE_INSTALL_BINDIR}" COMPONENT game)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets/" DESTINATION share/ninewell COMPONENT game
        PATTERN icons EXCLUDE)

if(WIN32)
    return()
endif()

install_data(man/man6 "${PROJECT_SOURCE_DIR}/docs/man/ninewell.6")
install_data(applications ninewell.desktop ninewell-replay.desktop)
# AppStream wants a home page, and only whoever publishes a package knows one. It is read from the
# environment when installing, so that one build can serve any packager.
set(metainfo games.ninewell.Ninewell.metainfo.xml)
install(CODE "set(template [[${CMAKE_CURRENT_SOURCE_DIR}/${metainfo}.in]])
              set(filled_in [[${CMAKE_CURRENT_BINARY_DIR}/${metainfo}]])
              include([[${CMAKE_CURRENT_SOURCE_DIR}/metainfo.cmake]])" COMPONENT game)
install_data(metainfo "${CMAKE_CURRENT_BINARY_DIR}/${metainfo}")
install_data(mime/packages ninewell.xml)
foreach(side 32 48 64 128 256)
    install_data(icons/hicolor/${side}x${side}/apps "${PROJECT_SOURCE_DIR}/assets/icons/${side}.png"
                 RENAME ninewell.png)
endforeach()

# The engine, for find_package(Ninewell).
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Ninewell")
install(TARGETS engine engine_core engine_sys engine_math engine_gl engine_al engine_ui engine_window
        EXPORT NinewellTargets
        ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/ninewell" COMPONENT engine
        INCLUDES DESTINATION include/ninewell)
install(EXPORT NinewellTargets NAMESPACE Ninewell:: DESTINATION "${package_folder}" COMPONENT engine)
write_basic_package_version_file(NinewellConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES NinewellConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/NinewellConfigVersion.cmake"
              "${PROJECT_SOURCE_DIR}/engine/libraries.cmake"
        DESTINATION "${package_folder}" COMPONENT engine)
file(STRINGS "${PROJECT_SOURCE_DIR}/engine/public-headers.txt" headers)
foreach(header IN LISTS headers)
    cmake_path(GET header PARENT_PATH module)
    install(FILES "${PROJECT_SOURCE_DIR}/engine/${header}"
            DESTINATION "include/ninewell/engine/${module}" COMPONENT engine)
endforeach()
