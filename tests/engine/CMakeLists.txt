tileway_add_test(engine SOURCES
  model.cpp
  optimality_test.cpp
)
