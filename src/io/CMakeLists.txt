find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

add_library(tileway_io
  baked_grid.cpp
  drawing.cpp
  drawing_panel.cpp
  drawing_png.cpp
  drawing_style.cpp
  drawing_svg.cpp
  drawing_text.cpp
  editor_file.cpp
  file.cpp
  flatten.cpp
  grid.cpp
  grid_builder.cpp
  image.cpp
  ldtk.cpp
  legend.cpp
  legend_file.cpp
  map_file.cpp
  moving_ai_map.cpp
  picture.cpp
  places.cpp
  quest_file.cpp
  ros.cpp
  save.cpp
  scenario.cpp
  text.cpp
  text_grid.cpp
  text_layout.cpp
  text_levels.cpp
  tiled.cpp
  tiled_objects.cpp
  tiled_xml.cpp
  tiling.cpp
  tree.cpp
  unpack.cpp
  wall_rules.cpp
  world_file.cpp
  yaml.cpp
)
add_library(tileway::io ALIAS tileway_io)
set_target_properties(tileway_io PROPERTIES EXPORT_NAME io)
target_link_libraries(tileway_io PUBLIC tileway::tileway)
# Before version 0.8 its target had no namespace.
target_link_libraries(tileway_io PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_link_libraries(tileway_io PRIVATE
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PNG::PNG pugixml::pugixml ZLIB::ZLIB
  $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
target_include_directories(tileway_io PRIVATE ${PROJECT_SOURCE_DIR}/src)
tileway_warnings(tileway_io)
tileway_position_independent(tileway_io)
