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

# Gives some sources of a folder a unity file of their own, with these options.
function(tileway_compile_with options folder)
  set(group ${folder}_${ARGV2})
  list(TRANSFORM ARGN REPLACE .+ ${PROJECT_SOURCE_DIR}/src/${folder}/\\0.cpp OUTPUT_VARIABLE sources)
  set_source_files_properties(${sources} TARGET_DIRECTORY tileway PROPERTIES UNITY_GROUP ${group})
  set_source_files_properties(${PROJECT_BINARY_DIR}/src/CMakeFiles/tileway.dir/Unity/unity_${group}_cxx.cxx
    TARGET_DIRECTORY tileway PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()

# The preset's -Oz suits all but the sources where queries and edits spend their time. The preset also gives every
# function an inline hint, which -Oz ignores, so the threshold for hints says how much these sources inline.
set(for_speed -Os -mllvm=-inlinehint-threshold=180)
tileway_compile_with("${for_speed}" search
  beeline best_first frontier goals marks method occupants open_list path_writer search)
tileway_compile_with("${for_speed}" map nav_grid regions)
tileway_compile_with("${for_speed}" index climb corners itinerary lookup path_end runs)
# The loops that set a map up gain from vectors, which -Os does not give them.
set(for_vectors -O2 -fno-unroll-loops -mllvm=-inlinehint-threshold=180)
tileway_compile_with("${for_vectors}" map array_costs cost_range jump_boards line_board step_finder)

# Emscripten's own link step would spend minutes on building system libraries for these flags. See runtime.cpp.
set(CMAKE_CXX_LINK_EXECUTABLE "wasm-ld <LINK_FLAGS> <OBJECTS> <LINK_LIBRARIES> -o <TARGET>")
foreach(file IN ITEMS crt1_reactor.o libc++abi-except.a libunwind-except.a libc++-noexcept.a libc-debug.a
    libemmalloc.a libcompiler_rt.a libnoexit.a libstubs-debug.a)
  target_link_libraries(tileway_wasm PRIVATE ${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/${file})
endforeach()
set(exports ${PROJECT_SOURCE_DIR}/bindings/js/build/exports.txt)
set(rank_functions ${PROJECT_SOURCE_DIR}/bindings/js/scripts/rank-functions.js)
set_target_properties(tileway_wasm PROPERTIES LINK_DEPENDS "${exports};${rank_functions}")
target_link_options(tileway_wasm PRIVATE
  @${exports} --entry=_initialize
  --max-memory=2147483648 # so that addresses are positive in JavaScript
  --stack-first -zstack-size=524288 # so that an overflow would trap, and not overwrite data
  --mllvm=-wasm-enable-eh --mllvm=-exception-model=wasm --mllvm=-disable-lsr --mllvm=-enable-merge-functions
  # Code compresses better for not being inlined, so the linker inlines only into the sources at -Os. The negative
  # threshold outweighs even the bonus for a function's only call.
  --mllvm=-inline-threshold=-15001 --mllvm=-inlinehint-threshold=50)

set(optimised ${CMAKE_CURRENT_BINARY_DIR}/optimised.wasm)
add_custom_command(TARGET tileway_wasm POST_BUILD VERBATIM
  COMMAND wasm-opt $<TARGET_FILE:tileway_wasm> -o ${optimised}
    --strip-dwarf --strip-producers --low-memory-unused --zero-filled-memory --traps-never-happen
    -Oz --one-caller-inline-max-function-size=40 --skip-pass=merge-similar-functions
  COMMAND node ${rank_functions} ${optimised}
  COMMAND wasm-opt ${optimised} -o ${PROJECT_BINARY_DIR}/tileway.wasm
    --reorder-functions-by-name --strip-target-features)
