set(NINEWELL_WINDOW ON)
include("${CMAKE_CURRENT_LIST_DIR}/libraries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/NinewellTargets.cmake")
