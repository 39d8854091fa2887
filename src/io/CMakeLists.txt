find_package(yaml-cpp REQUIRED)

add_library(tileway_io
  baked_grid.cpp
  file.cpp
  grid.cpp
  grid_builder.cpp
  legend.cpp
  moving_ai_map.cpp
  places.cpp
  quest_file.cpp
  scenario.cpp
  text.cpp
  text_grid.cpp
  text_layout.cpp
)
add_library(tileway::io ALIAS tileway_io)
set_target_properties(tileway_io PROPERTIES EXPORT_NAME io)
target_link_libraries(tileway_io PUBLIC tileway::tileway)
# Before version 0.8 its target had no namespace.
target_link_libraries(tileway_io PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_include_directories(tileway_io PRIVATE ${PROJECT_SOURCE_DIR}/src)
tileway_warnings(tileway_io)
