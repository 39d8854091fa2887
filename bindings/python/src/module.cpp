// tileway._core, whose names the package exports.
#include "objects.hpp"

NB_MODULE(_core, module) {  // NOLINT: nanobind's entry point
  using namespace tileway::python;
  // Objects that daemon threads or a notebook hold at exit are no fault of ours to report.
  nb::set_leak_warnings(false);
  translate_failures();
  module.attr("__version__") = TILEWAY_VERSION;
  module.attr("WALL") = tileway::wall;

  bind_mover(module);
  bind_places(module);
  bind_grid(module);
  bind_map(module);
  bind_answers(module);
  bind_index(module);
  bind_baked(module);
  bind_planner(module);
  bind_find_path(module);
  bind_paths(module);
  bind_batch(module);
  bind_queue(module);
  bind_world(module);
  bind_files(module);
  bind_drawing(module);
}
