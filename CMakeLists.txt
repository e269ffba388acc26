# The library as the target thud::thud, and the tool. docs/desktop.md says how to use them.
cmake_minimum_required(VERSION 3.14)

file(STRINGS include/thud/base.h version REGEX "define THUD_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(thud VERSION ${version} LANGUAGES C)
include(GNUInstallDirs)
include(packages/cmake/thud-add-level.cmake)

file(GLOB portable CONFIGURE_DEPENDS src/*/*.c)
file(GLOB folders LIST_DIRECTORIES true src/* src/cpu/*/*)
if(CMAKE_C_COMPILER_ID STREQUAL "SDCC")
  file(GLOB kernels CONFIGURE_DEPENDS src/cpu/sm83/*/*.c)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(arm|ARM)" OR CMAKE_C_COMPILER MATCHES "arm-none-eabi")
  file(GLOB kernels CONFIGURE_DEPENDS src/cpu/arm7/*/*.c)
else()
  set(kernels "")
endif()

add_library(thud STATIC ${portable} ${kernels})
add_library(thud::thud ALIAS thud)
target_include_directories(thud PRIVATE ${folders} PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# A game that fetches Thud gets the library alone, and so does a build for a console.
set(own_build OFF)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_SYSTEM_NAME STREQUAL "Generic")
  set(own_build ON)
endif()
option(THUD_BUILD_TOOL "Build the thud command" ${own_build})
if(THUD_BUILD_TOOL)
  include(packages/cmake/tool.cmake)
endif()
if(own_build)
  include(packages/cmake/install.cmake)
endif()
