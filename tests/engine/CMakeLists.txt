tileway_add_test(engine SOURCES
  bad_input_test.cpp
  byte_map_test.cpp
  cost_array_test.cpp
  edit_test.cpp
  optimality_test.cpp
  paused_test.cpp
  reported_faults_test.cpp
  LIBRARIES oracles
)
tileway_add_test(options SOURCES
  beeline_test.cpp
  flood_test.cpp
  options_test.cpp
  sight_test.cpp
  LIBRARIES oracles
)
# All that runs on several threads, so that the thread sanitizer builds no more than this.
tileway_add_test(threads SOURCES batch_test.cpp threads_test.cpp LIBRARIES oracles)
# It replaces the global allocator, so it has a program to itself.
tileway_add_test(memory SOURCES memory_test.cpp LIBRARIES oracles)
