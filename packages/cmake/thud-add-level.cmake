# thud_add_level(TARGET LEVEL [OPTION...]) runs `thud convert` whenever the level or a file that it
# refers to changes. The level cave.tmx gives the target "cave.h" and the ThudLevel `cave`.
function(thud_add_level target level)
  find_program(THUD_TOOL thud)
  if(NOT THUD_TOOL)
    message(FATAL_ERROR "thud_add_level needs the thud command: install it, or set THUD_TOOL")
  endif()
  get_filename_component(name "${level}" NAME_WE)
  get_filename_component(path "${level}" ABSOLUTE)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}-levels")
  set(stem "${folder}/${name}")
  set(depfile "")
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.21)
    set(depfile DEPFILE "${stem}.d")
  endif()
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(
    OUTPUT "${stem}.c" "${stem}.h"
    COMMAND "${THUD_TOOL}" convert "${path}" ${ARGN} -o "${stem}.c" --depfile "${stem}.d"
    DEPENDS "${path}" ${depfile}
    VERBATIM)
  target_sources(${target} PRIVATE "${stem}.c" "${stem}.h")
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
