tileway_add_test(index SOURCES
  ../engine/model.cpp
  ../engine/scene.cpp
  ../engine/unit.cpp
  ../engine/verdict.cpp
  answers_test.cpp
  baked_test.cpp
  building_test.cpp
)
