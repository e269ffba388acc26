# Sets `engines` to the WebAssembly for `thud play`, as playground/rules.mk builds it, or to none.
find_program(THUD_WASM_CC clang)
find_program(THUD_WASM_LD wasm-ld)
set(engines "")
if(NOT THUD_WASM_CC OR NOT THUD_WASM_LD)
  message(STATUS "There will be no `thud play`: it needs clang and lld, for WebAssembly")
  return()
endif()

file(GLOB engine_headers CONFIGURE_DEPENDS include/thud/*.h src/*/*.h playground/*.h demo/*/*.h
  tool/search/*.h)
file(GLOB engine_sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" playground/*.c
  src/*/*.c tool/search/*.c)
list(APPEND engine_sources demo/sandbox/hero.c demo/sandbox/lifts.c demo/player/start.c)
list(SORT engine_sources)
set(wasm_flags --target=wasm32 -ffreestanding -mbulk-memory -Os -Iinclude -Iplayground
  -Idemo/sandbox -Idemo/player -iquote tool -include playground/setup.h)
foreach(folder IN LISTS folders)
  list(APPEND wasm_flags "-I${folder}")
endforeach()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/playground/objects")
set(engine_objects "")
foreach(source IN LISTS engine_sources)
  get_filename_component(name "${source}" NAME_WE)
  set(object "${PROJECT_BINARY_DIR}/playground/objects/${name}.o")
  add_custom_command(
    OUTPUT "${object}"
    COMMAND "${THUD_WASM_CC}" ${wasm_flags} -c "${source}" -o "${object}"
    DEPENDS "${source}" ${engine_headers}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
  list(APPEND engine_objects "${object}")
endforeach()

set(engines "${PROJECT_BINARY_DIR}/playground/hero.wasm")
add_custom_command(
  OUTPUT "${engines}"
  COMMAND "${THUD_WASM_LD}" --no-entry --strip-all --stack-first -z stack-size=262144
          ${engine_objects} -o "${engines}"
  DEPENDS ${engine_objects}
  VERBATIM)
