find_package(CLI11 2 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
include(ReplayPage.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/StaticLibraries.cmake)

# Loading shared libraries takes longer than all the work on a small map.
cmake_dependent_option(TILEWAY_STATIC_CLI "Link the command with static libraries where there are any" OFF
  "CMAKE_SYSTEM_NAME STREQUAL Linux;NOT BUILD_SHARED_LIBS" OFF)

add_executable(tileway_cli
  bake_command.cpp
  bench_command.cpp
  field_command.cpp
  flags.cpp
  hints.cpp
  image_flags.cpp
  info_command.cpp
  info_report.cpp
  json_output.cpp
  main.cpp
  map_flags.cpp
  near_path.cpp
  path_check.cpp
  path_command.cpp
  path_text.cpp
  picture.cpp
  places.cpp
  prepare.cpp
  progress.cpp
  quest_command.cpp
  quest_drawing.cpp
  quest_replay.cpp
  quest_scene.cpp
  quest_watch.cpp
  reach_command.cpp
  replay.cpp
  replay_page.cpp
  route_command.cpp
  setting.cpp
  terminal.cpp
)
set_target_properties(tileway_cli PROPERTIES OUTPUT_NAME tileway)
target_link_libraries(tileway_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
if(TILEWAY_STATIC_CLI)
  tileway_link_io_statically(tileway_cli)
  target_link_libraries(tileway_cli PRIVATE fmt::fmt-header-only)
  target_include_directories(tileway_cli SYSTEM PRIVATE ${ZLIB_INCLUDE_DIRS})
else()
  target_link_libraries(tileway_cli PRIVATE tileway::io fmt::fmt ZLIB::ZLIB)
endif()
target_include_directories(tileway_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(tileway_cli PRIVATE TILEWAY_VERSION="${PROJECT_VERSION}")
tileway_warnings(tileway_cli)
tileway_optimise(tileway_cli $<IF:$<CONFIG:Sanitize>,0,1>)
