if(TARGET tileway::io)
  tileway_add_benchmark(engine SOURCES engine_bench.cpp LIBRARIES tileway::io)
  tileway_compare_with_libtcod(engine)
endif()
