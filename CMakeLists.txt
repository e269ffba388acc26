# The library as the target thud::thud, for FetchContent and add_subdirectory: see docs/desktop.md.
cmake_minimum_required(VERSION 3.14)

file(STRINGS include/thud/base.h version REGEX "define THUD_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(thud VERSION ${version} LANGUAGES C)

file(GLOB sources CONFIGURE_DEPENDS src/*/*.c)
if(CMAKE_C_COMPILER_ID STREQUAL "SDCC")
  file(GLOB kernels CONFIGURE_DEPENDS src/cpu/sm83/*/*.c)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(arm|ARM)" OR CMAKE_C_COMPILER MATCHES "arm-none-eabi")
  file(GLOB kernels CONFIGURE_DEPENDS src/cpu/arm7/*/*.c)
else()
  set(kernels "")
endif()

add_library(thud STATIC ${sources} ${kernels})
add_library(thud::thud ALIAS thud)
file(GLOB folders LIST_DIRECTORIES true src/* src/cpu/*/*)
target_include_directories(thud PUBLIC include PRIVATE ${folders})

# thud_add_level(TARGET LEVEL [OPTION...]) runs `thud convert` whenever the level or a file that it
# refers to changes. The level cave.tmx gives the target "cave.h" and the ThudLevel `cave`.
function(thud_add_level target level)
  find_program(THUD_TOOL thud)
  if(NOT THUD_TOOL)
    message(FATAL_ERROR "thud_add_level needs the thud command: `make install` it, or set THUD_TOOL")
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
