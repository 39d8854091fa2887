add_library(tileway_io
  file.cpp
  grid.cpp
  grid_builder.cpp
  legend.cpp
  moving_ai_map.cpp
  scenario.cpp
  text.cpp
  text_grid.cpp
  text_layout.cpp
)
add_library(tileway::io ALIAS tileway_io)
set_target_properties(tileway_io PROPERTIES EXPORT_NAME io)
target_link_libraries(tileway_io PUBLIC tileway::tileway)
target_include_directories(tileway_io PRIVATE ${PROJECT_SOURCE_DIR}/src)
tileway_warnings(tileway_io)
