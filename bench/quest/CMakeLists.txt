if(TARGET tileway::io)
  tileway_add_benchmark(quest SOURCES quest_bench.cpp LIBRARIES tileway::io)
endif()
