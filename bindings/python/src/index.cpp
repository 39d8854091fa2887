// Index.
#include "objects.hpp"

namespace tileway::python {
namespace {

/// Hands the build's progress to Python, where Ctrl-C or the callback's own exception can end it.
class Progress {
 public:
  explicit Progress(nb::handle callback) : callback_(callback), wanted_(!callback.is_none()) {}

  bool operator()(double done) {
    const auto now = std::chrono::steady_clock::now();
    if (!wanted_ && now < next_check_) return true;
    next_check_ = now + signal_interval;
    const WithGil locked;
    check_signals();
    if (!wanted_) return true;
    const nb::object verdict = call(callback_, done);
    return !verdict.is(nb::bool_(false)) && !verdict.is(imported("numpy", "False_"));
  }

 private:
  nb::handle callback_;
  bool wanted_;
  std::chrono::steady_clock::time_point next_check_ = std::chrono::steady_clock::now() + signal_interval;
};

IndexObject build_index(const MapObject& map, const Mover* mover, Count memory_budget, int threads,
                        const Typed<"collections.abc.Callable[[float], object]">& progress) {
  const IndexOptions options{static_cast<std::size_t>(memory_budget.value), threads, Progress(progress)};
  return released([&] {
    const Map cells = checked(map.map.clone());
    return IndexObject{checked(Index::build(cells, or_default(mover), options)), cells};
  });
}

}  // namespace

void bind_index(nb::module_& module) {
  const IndexOptions usual;
  nb::class_<IndexObject>(module, "Index",
                          "What is worked out in advance about a map for one mover. See Planner.use_index().")
      .def_static("build", build_index, "map"_a, "mover"_a = nb::none(), nb::kw_only(),
                  "memory_budget"_a = usual.memory_budget, "threads"_a = usual.threads,
                  "progress"_a = nb::none(), R"(Index the cells as they are now. Ctrl-C stops it.

memory_budget: the most bytes that the index may take, or 0 to leave that to Tileway.
threads: how many build it, or 0 for one on each core. The index is the same for any number.
progress: called with the share done, from 0 to 1. Returning False raises CancelledError.)")
      .def_prop_ro("mover", [](const IndexObject& self) { return self.index.mover(); })
      .def_prop_ro("memory_bytes", [](const IndexObject& self) { return self.index.memory_bytes(); })
      .def("__repr__",
           [](const IndexObject& self) {
             return format("<Index for {!r}, {:,} bytes>", Mover(self.index.mover()),
                           self.index.memory_bytes());
           })
      .def("__getstate__", [](const IndexObject& self) { return baked_bytes({self.cells, {self.index}}); })
      .def("__setstate__", [](IndexObject* self, const nb::bytes& state) {
        const Baked baked = baked_from(state);
        new (self) IndexObject{baked.indexes.at(0), baked.map};
      });
}

}  // namespace tileway::python
