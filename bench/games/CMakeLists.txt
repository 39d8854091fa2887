tileway_add_benchmark(games SOURCES games_bench.cpp)
target_include_directories(games_bench PRIVATE ${PROJECT_SOURCE_DIR}/examples)
tileway_compare_with_libtcod(games)
