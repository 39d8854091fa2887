# The engine as a WebAssembly module that needs no glue code. scripts/describe-abi.js lists its exports.
set(io ${PROJECT_SOURCE_DIR}/src/io)
add_executable(tileway_wasm
  absent_readers.cpp
  bridge.cpp
  runtime.cpp
  ${PROJECT_SOURCE_DIR}/src/capi/grids.cpp
  ${io}/baked_grid.cpp
  ${io}/file.cpp
  ${io}/grid.cpp
  ${io}/grid_builder.cpp
  ${io}/legend.cpp
  ${io}/map_file.cpp
  ${io}/moving_ai_map.cpp
  ${io}/picture.cpp
  ${io}/places.cpp
  ${io}/text.cpp
  ${io}/text_grid.cpp
  ${io}/text_layout.cpp
  ${io}/text_levels.cpp
)
set_source_files_properties(runtime.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(tileway_wasm PROPERTIES OUTPUT_NAME tileway SUFFIX .wasm)
target_include_directories(tileway_wasm PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tileway_wasm PRIVATE tileway_c_objects)
target_compile_options(tileway_wasm PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/from_chars.hpp)
tileway_warnings(tileway_wasm)
# The module is never a shared library.
set_target_properties(tileway tileway_c_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# The preset optimises for size, except in the folders where queries spend their time.
foreach(folder IN ITEMS map search)
  set_source_files_properties(${PROJECT_BINARY_DIR}/src/CMakeFiles/tileway.dir/Unity/unity_${folder}_cxx.cxx
    TARGET_DIRECTORY tileway PROPERTIES COMPILE_OPTIONS -O3)
endforeach()

set(exports ${PROJECT_SOURCE_DIR}/bindings/js/build/exports.txt)
set_target_properties(tileway_wasm PROPERTIES LINK_DEPENDS ${exports})
target_link_options(tileway_wasm PRIVATE
  --no-entry
  --profiling-funcs
  -sEXPORTED_FUNCTIONS=@${exports}
  -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH
  -sMAXIMUM_MEMORY=2GB # so that addresses are positive in JavaScript
  -sINITIAL_HEAP=1MB
  -sSTACK_SIZE=1MB
  LINKER:--stack-first # so that an overflow would trap, and not overwrite data
)

# Only those for exceptions are built, by embuilder. See runtime.cpp.
set(system ${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten)
target_link_options(tileway_wasm PRIVATE -nostdlib)
foreach(file IN ITEMS crt1_reactor.o libc++abi-except.a libunwind-except.a libc++-noexcept.a libc-debug.a
    libdlmalloc.a libcompiler_rt.a libnoexit.a libstubs-debug.a)
  target_link_libraries(tileway_wasm PRIVATE ${system}/${file})
endforeach()
