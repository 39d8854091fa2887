tileway_add_test(index SOURCES
  ../engine/model.cpp
  answers_test.cpp
  building_test.cpp
)
