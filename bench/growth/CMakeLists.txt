# It measures each job in a process of its own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND TARGET tileway::io)
  tileway_add_benchmark(growth SOURCES growth_bench.cpp jobs.cpp LIBRARIES tileway::io)
  tileway_optimise(growth_bench 1)
endif()
