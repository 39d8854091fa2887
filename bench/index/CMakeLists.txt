if(TARGET tileway::io)
  tileway_add_benchmark(index SOURCES index_bench.cpp LIBRARIES tileway::io)
endif()
