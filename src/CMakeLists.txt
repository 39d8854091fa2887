add_library(tileway
  core/disk.cpp
  core/files.cpp
  core/geometry.cpp
  core/result.cpp
  map/array_costs.cpp
  map/barriers.cpp
  map/checks.cpp
  map/cost_range.cpp
  map/cost_tree.cpp
  map/ground.cpp
  map/jump_boards.cpp
  map/jump_rules.cpp
  map/line_board.cpp
  map/map.cpp
  map/map_factories.cpp
  map/map_state.cpp
  map/nav_grid.cpp
  map/regions.cpp
  map/step_finder.cpp
  map/unit_costs.cpp
  search/beeline.cpp
  search/best_first.cpp
  search/frontier.cpp
  search/goals.cpp
  search/marks.cpp
  search/method.cpp
  search/metric.cpp
  search/occupants.cpp
  search/open_list.cpp
  search/path_writer.cpp
  search/search.cpp
  search/sight.cpp
  index/climb.cpp
  index/contraction.cpp
  index/core_table.cpp
  index/corners.cpp
  index/crossing.cpp
  index/effort.cpp
  index/gates.cpp
  index/graph.cpp
  index/grid_graphs.cpp
  index/hierarchy_build.cpp
  index/index.cpp
  index/index_checks.cpp
  index/index_data.cpp
  index/itinerary.cpp
  index/link_sets.cpp
  index/lookup.cpp
  index/path_end.cpp
  index/removal.cpp
  index/runs.cpp
  index/weights.cpp
  planner/array_search.cpp
  planner/attempt.cpp
  planner/baked.cpp
  planner/baked_format.cpp
  planner/baked_map.cpp
  planner/baked_stream.cpp
  planner/batch.cpp
  planner/byte_map.cpp
  planner/cost_array.cpp
  planner/field.cpp
  planner/floods.cpp
  planner/inspection.cpp
  planner/job.cpp
  planner/many_targets.cpp
  planner/nearby.cpp
  planner/path.cpp
  planner/paused_search.cpp
  planner/planner.cpp
  planner/query_checks.cpp
  planner/range.cpp
  planner/request_queue.cpp
  planner/targets.cpp
  planner/thread_pool.cpp
  quest/errands.cpp
  quest/network.cpp
  quest/network_search.cpp
  quest/order.cpp
  quest/order_exact.cpp
  quest/order_first.cpp
  quest/order_improve.cpp
  quest/quest.cpp
  quest/travel.cpp
  quest/walk.cpp
  quest/world.cpp
)
add_library(tileway::tileway ALIAS tileway)
target_compile_features(tileway PUBLIC cxx_std_20)
target_include_directories(tileway
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
find_package(Threads REQUIRED)
target_link_libraries(tileway PRIVATE Threads::Threads)
# Fused multiply-adds round differently, and paths would then differ between platforms.
target_compile_options(tileway PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
# Under the sanitizers, other code compiles several times faster unoptimised; the tests spend their time here.
target_compile_options(tileway PRIVATE $<$<CONFIG:Sanitize>:-O1>)
tileway_warnings(tileway)
tileway_position_independent(tileway)
