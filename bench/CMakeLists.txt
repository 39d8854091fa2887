find_package(benchmark REQUIRED)

add_custom_target(benchmarks)

# tileway_add_benchmark(AREA SOURCES file... [LIBRARIES target...])
# Builds AREA_bench. Without a main() of its own it gets Google Benchmark's. Sources can include from bench/
# and tests/.
function(tileway_add_benchmark area)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  set(target ${area}_bench)
  add_executable(${target} EXCLUDE_FROM_ALL ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE tileway::tileway ${arg_LIBRARIES} benchmark::benchmark_main)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/bench ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${target} PRIVATE TILEWAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  tileway_warnings(${target})
  add_dependencies(benchmarks ${target})
endfunction()

# Links AREA_bench with libtcod and defines TILEWAY_HAS_TCOD, if libtcod is installed.
function(tileway_compare_with_libtcod area)
  find_library(TCOD_LIBRARY tcod)
  if(TCOD_LIBRARY)
    target_link_libraries(${area}_bench PRIVATE ${TCOD_LIBRARY})
    target_compile_definitions(${area}_bench PRIVATE TILEWAY_HAS_TCOD)
  endif()
endfunction()

tileway_add_subdirectories()
