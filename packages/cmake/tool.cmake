# The `thud` command, as mk/tool.mk builds it but with no shell.
find_package(EXPAT REQUIRED)
find_package(Iconv REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB tool_sources CONFIGURE_DEPENDS tool/main.c tool/*/*.c)
add_executable(thud-tool ${tool_sources} demo/sandbox/hero.c demo/sandbox/lifts.c
  demo/player/start.c "${PROJECT_BINARY_DIR}/embedded.c")
set_target_properties(thud-tool PROPERTIES OUTPUT_NAME thud C_STANDARD 11 C_EXTENSIONS OFF)
target_include_directories(thud-tool PRIVATE tool src/base src/map demo/sandbox demo/player)
target_compile_definitions(thud-tool PRIVATE HERO_LINKS=HERO_EVERYTHING)
target_link_libraries(thud-tool PRIVATE thud EXPAT::EXPAT Iconv::Iconv PNG::PNG ZLIB::ZLIB)
if(NOT MSVC)
  target_link_libraries(thud-tool PRIVATE m)
endif()

# CMake has no module for these, and their own package files differ from system to system.
function(thud_use_library name header)
  find_path(${name}_INCLUDE_DIR ${header})
  find_library(${name}_LIBRARY ${name})
  if(NOT ${name}_INCLUDE_DIR OR NOT ${name}_LIBRARY)
    message(FATAL_ERROR "The thud command needs ${name}. Install it, or set THUD_BUILD_TOOL=OFF")
  endif()
  target_include_directories(thud-tool SYSTEM PRIVATE "${${name}_INCLUDE_DIR}")
  target_link_libraries(thud-tool PRIVATE "${${name}_LIBRARY}")
endfunction()
thud_use_library(utf8proc utf8proc.h)
thud_use_library(yajl yajl/yajl_parse.h)
thud_use_library(zstd zstd.h)

include(packages/cmake/playground.cmake)

file(STRINGS packages/embedded.txt roots)
set(embedded ${engines})
foreach(root IN LISTS roots)
  set(found "${PROJECT_SOURCE_DIR}/${root}")
  if(IS_DIRECTORY "${found}")
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${found}/*")
  endif()
  list(APPEND embedded ${found})
endforeach()
list(FILTER embedded EXCLUDE REGEX "(~|\\.sw.|\\.DS_Store)$")
file(GENERATE OUTPUT embedded.txt CONTENT "${embedded}")
add_custom_command(
  OUTPUT embedded.c
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}"
          -P "${PROJECT_SOURCE_DIR}/packages/cmake/embed.cmake"
  DEPENDS ${embedded} "${PROJECT_BINARY_DIR}/embedded.txt"
  VERBATIM)
