# Sets `engines` to the WebAssembly for `thud play`, as playground/rules.mk builds it, or to none.
find_program(THUD_WASM_CC clang)
find_program(THUD_WASM_LD wasm-ld)
set(engines "")
if(NOT THUD_WASM_CC OR NOT THUD_WASM_LD)
  message(STATUS "There will be no `thud play`: it needs clang and lld, for WebAssembly")
  return()
endif()

file(GLOB engine_headers CONFIGURE_DEPENDS include/thud/*.h src/*/*.h playground/*.h demo/*/*.h)
set(wasm_flags --target=wasm32 -ffreestanding -mbulk-memory -Os -Iinclude -Iplayground -Ikit/console
  -Idemo/sandbox -Idemo/player -include playground/setup.h)
foreach(folder IN LISTS folders)
  list(APPEND wasm_flags "-I${folder}")
endforeach()

# Adds the objects of the sources that follow `flag` to the list that `objects` names.
function(thud_compile_wasm objects folder flag)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/playground/${folder}")
  foreach(source IN LISTS ARGN)
    get_filename_component(name "${source}" NAME_WE)
    set(object "${PROJECT_BINARY_DIR}/playground/${folder}/${name}.o")
    add_custom_command(
      OUTPUT "${object}"
      COMMAND "${THUD_WASM_CC}" ${wasm_flags} ${flag} -c "${source}" -o "${object}"
      DEPENDS "${source}" ${engine_headers}
      WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
      VERBATIM)
    list(APPEND ${objects} "${object}")
  endforeach()
  set(${objects} ${${objects}} PARENT_SCOPE)
endfunction()

set(shared_objects "")
thud_compile_wasm(shared_objects shared "" demo/player/start.c ${portable})
foreach(engine platformer topdown)
  string(COMPARE EQUAL ${engine} topdown is_topdown)
  set(engine_objects "")
  thud_compile_wasm(engine_objects ${engine} -DSETUP_TOPDOWN=${is_topdown} playground/engine.c
    demo/sandbox/hero.c)
  set(output "${PROJECT_BINARY_DIR}/playground/${engine}.wasm")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${THUD_WASM_LD}" --no-entry --strip-all --stack-first ${engine_objects}
            ${shared_objects} -o "${output}"
    DEPENDS ${engine_objects} ${shared_objects}
    VERBATIM)
  list(APPEND engines "${output}")
endforeach()
