tileway_add_test(index SOURCES
  answers_test.cpp
  baked_test.cpp
  building_test.cpp
  LIBRARIES oracles
)

tileway_add_fuzzer(baked_fuzzer SOURCES baked_fuzzer.cpp LIBRARIES tileway::tileway)
