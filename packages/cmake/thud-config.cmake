include("${CMAKE_CURRENT_LIST_DIR}/thud-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/thud-add-level.cmake")
