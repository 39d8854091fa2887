// Batch, and the Paths that it returns.
#include <cmath>

#include "arrays.hpp"
#include "objects.hpp"

namespace tileway::python {
namespace {

using Answers = std::vector<Result<Path>>;

/// How many forks lie between the process that imported the module and this one.
int& fork_depth() {
  static int depth = 0;
  return depth;
}

class BatchObject {
 public:
  BatchObject(MapObject map, const Mover& mover, int threads)
      : map_(std::move(map)),
        batch_(std::make_unique<Shared<Batch>>(
            released([&] { return Batch::create(map_.map, mover, {.threads = threads}); }))) {}
  BatchObject(const BatchObject&) = delete;
  BatchObject& operator=(const BatchObject&) = delete;
  // After a fork the batch's threads are gone, and to wait for them would hang.
  ~BatchObject() {
    if (forked()) std::ignore = batch_.release();
  }

  const MapObject& map() const { return map_; }
  int threads() const { return batch_->value.threads(); }
  auto use(auto work) {
    if (forked())
      throw std::runtime_error("a Batch's threads do not survive a fork; make one in this process");
    return batch_->use(work);
  }

 private:
  bool forked() const { return made_at_ != fork_depth(); }

  MapObject map_;
  std::unique_ptr<Shared<Batch>> batch_;
  int made_at_ = fork_depth();
};

struct PathsObject {
  Answers answers;
  std::optional<MapObject> map{};
  // Made when first asked for.
  nb::object costs{};
  nb::object offsets{};
  nb::object cells{};
};

/// The starts and goals of a batch. Either may be one for all the queries.
class Ends {
 public:
  Ends(nb::handle starts, nb::handle goals, const io::Grid* grid, Query& common) {
    const auto is_one = [](nb::handle ends) {
      return nb::isinstance<nb::str>(ends) || nb::isinstance<Goal>(ends) || is_one_cell(ends);
    };
    if (is_one(starts)) {
      common.start = read_start(starts, grid);
    } else {
      starts_ = read<Cells>(starts);
    }
    if (is_one(goals)) {
      common.goal = read_goal(goals, grid);
    } else {
      goals_ = read<Cells>(goals);
    }
    if (starts_ && goals_ && starts_->size() != goals_->size()) {
      refuse("there are " + std::to_string(starts_->size()) + " starts but " +
             std::to_string(goals_->size()) + " goals; give as many of each, or a single one of either");
    }
  }

  std::size_t size() const { return starts_ ? starts_->size() : goals_ ? goals_->size() : 1; }
  void aim(Query& query, std::size_t number) const {
    if (starts_) query.start = (*starts_)[number];
    if (goals_) query.goal = (*goals_)[number];
  }

 private:
  std::optional<Cells> starts_;
  std::optional<Cells> goals_;
};

/// Answers the queries in rounds, so that Ctrl-C is heard. The size of a round changes no answer.
class Rounds {
 public:
  Rounds(const Query& common, const Ends& ends, const BatchObject& batch, bool keep_errors)
      : common_(&common),
        ends_(&ends),
        threads_(static_cast<std::size_t>(batch.threads())),
        keep_errors_(keep_errors),
        fewest_each_(safe_count(batch.map().map)) {
    answers_.reserve(ends.size());
  }

  bool done() const { return answers_.size() == ends_->size(); }
  Answers take() { return std::move(answers_); }

  void run_for_a_while(Batch& batch) {
    using Clock = std::chrono::steady_clock;
    for (const auto began = Clock::now(); !done() && Clock::now() - began < signal_interval;) {
      const auto before = Clock::now();
      run_one(batch);
      const bool quick = Clock::now() - before < signal_interval;
      each_ = std::clamp(quick ? each_ * 4 : each_ / 2, fewest_each_, most_each);
    }
  }

 private:
  // Queries in a round, for each thread.
  static constexpr std::size_t most_each = 1024;
  /// So many floods of the whole map take well under a second.
  static std::size_t safe_count(const Map& map) {
    return std::clamp<std::size_t>((std::size_t{1} << 24U) / map.width() / map.height(), 1, most_each);
  }

  void run_one(Batch& batch) {
    queries_.resize(std::min(each_ * threads_, ends_->size() - answers_.size()), *common_);
    for (std::size_t i = 0; i < queries_.size(); ++i) ends_->aim(queries_[i], answers_.size() + i);
    checked(batch.find(queries_, latest_));
    for (Result<Path>& answer : latest_) {
      if (!answer && !keep_errors_) {
        throw Failure({answer.error().code,
                       "query " + std::to_string(answers_.size()) + ": " + answer.error().message});
      }
      answers_.push_back(std::move(answer));
    }
  }

  const Query* common_;
  const Ends* ends_;
  std::size_t threads_;
  bool keep_errors_;
  std::size_t fewest_each_;
  std::size_t each_ = fewest_each_;
  std::vector<Query> queries_;
  Answers latest_;
  Answers answers_;
};

PathsObject find_all(Query&& common, BatchObject& self, const Typed<"CellsLike | CellLike | str">& starts,
                     const GoalLike& goals, Flag keep_errors) {
  const Ends ends(starts, goals, self.map().grid.get(), common);
  Rounds rounds(common, ends, self, keep_errors);
  while (!rounds.done()) {
    self.use([&](Batch& batch) { rounds.run_for_a_while(batch); });
    check_signals();
  }
  return {rounds.take(), self.map()};
}

std::span<const Cell> cells_of(const Result<Path>& answer) {
  return answer ? std::span<const Cell>(answer->cells) : std::span<const Cell>();
}

Reals all_costs(PathsObject& self) {
  if (self.costs.is_valid()) return self.costs;
  std::vector<double> costs;
  costs.reserve(self.answers.size());
  for (const Result<Path>& answer : self.answers) {
    costs.push_back(!answer ? std::nan("") : answer->cells.empty() ? wall : answer->cost);
  }
  return self.costs = new_array<const double>(std::move(costs), {self.answers.size()});
}

Typed<"NDArray[numpy.int64]"> all_offsets(PathsObject& self) {
  if (self.offsets.is_valid()) return self.offsets;
  std::vector<std::int64_t> offsets{0};
  for (const Result<Path>& answer : self.answers)
    offsets.push_back(offsets.back() + std::ssize(cells_of(answer)));
  return self.offsets = new_array<const std::int64_t>(std::move(offsets), {self.answers.size() + 1});
}

Ints all_cells(PathsObject& self) {
  if (self.cells.is_valid()) return self.cells;
  std::size_t count = 0;
  for (const Result<Path>& answer : self.answers) count += cells_of(answer).size();
  Cells cells = released([&] {
    Cells all;
    all.reserve(count);
    for (const auto& answer : self.answers)
      all.insert(all.end(), cells_of(answer).begin(), cells_of(answer).end());
    return all;
  });
  return self.cells = new_array<const int>(std::move(cells), {count, 2});
}

Typed<"NDArray[numpy.str_]"> all_statuses(const PathsObject& self) {
  constexpr auto error = static_cast<std::uint8_t>(static_cast<int>(Status::unreachable) + 1);
  nb::list names;
  for (std::uint8_t code = 0; code < error; ++code) names.append(static_cast<Status>(code));
  names.append("error");
  std::vector<std::uint8_t> codes;
  codes.reserve(self.answers.size());
  for (const auto& answer : self.answers)
    codes.push_back(answer ? static_cast<std::uint8_t>(answer->status) : error);
  return call(imported("numpy", "take"), names,
              new_array<std::uint8_t>(std::move(codes), {self.answers.size()}));
}

nb::object paths_state(const PathsObject& self) {
  return tuple_of(self.answers, [](const Result<Path>& answer) {
    if (answer) return path_state(*answer);
    return nb::make_tuple(static_cast<int>(answer.error().code), answer.error().message);
  });
}

void restore_paths(PathsObject* self, const nb::tuple& state) {
  Answers answers;
  for (const nb::handle item : state) {
    const auto fields = nb::cast<nb::tuple>(item);
    if (fields.size() > 2) {
      answers.emplace_back(path_from(fields));
    } else {
      answers.emplace_back(
          Error{static_cast<ErrorCode>(nb::cast<std::uint8_t>(fields[0])), read<std::string>(fields[1])});
    }
  }
  new (self) PathsObject{std::move(answers)};
}

void bind_paths(nb::module_& module) {
  nb::class_<PathsObject>(module, "Paths",
                          R"(The answers of a batch, as read-only arrays and as a sequence of Path.

Nothing is made for a query until it is asked for.)")
      .def_prop_ro("costs", all_costs, "WALL where there is no path, and NaN for a wrong query.")
      .def_prop_ro("statuses", all_statuses, "Each path's status, or 'error' for a wrong query.")
      .def_prop_ro("cells", all_cells, "The (x, y) rows of all the paths, one after another.")
      .def_prop_ro("offsets", all_offsets, "Path i is cells[offsets[i] : offsets[i + 1]].")
      .def("__len__", [](const PathsObject& self) { return self.answers.size(); })
      .def(
          "__getitem__",
          [](const PathsObject& self, Py_ssize_t position) {
            return PathObject{checked(self.answers[position_in(self.answers.size(), position)]), {self.map}};
          },
          "position"_a, "One query's path. A wrong query raises its error here.")
      .def(
          "__iter__",
          [](nb::pointer_and_handle<PathsObject> self) -> Typed<"collections.abc.Iterator[Path]"> {
            // Python's own iteration by index would take a wrong query's IndexError for the end.
            return call(imported("builtins", "map"), self.h.attr("__getitem__"),
                        call(imported("builtins", "range"), self.p->answers.size()));
          })
      .def("__repr__",
           [](const PathsObject& self) { return format("<Paths for {} queries>", self.answers.size()); })
      .def("__getstate__", [](const PathsObject& self) { return nb::make_tuple(paths_state(self)); })
      .def("__setstate__", [](PathsObject* self, const nb::tuple& state) {
        restore_paths(self, nb::cast<nb::tuple>(state[0]));
      });
}

}  // namespace

void bind_batch(nb::module_& module) {
  if (const nb::module_ os = nb::module_::import_("os"); nb::hasattr(os, "register_at_fork")) {
    os.attr("register_at_fork")("after_in_child"_a = nb::cpp_function([] { ++fork_depth(); }));
  }
  bind_paths(module);
  nb::class_<BatchObject> type(module, "Batch", R"(Answers many queries at once, over threads that it keeps.

`threads` is how many searches run at once, or 0 for one on each core. The answers are the same for any.)");
  type.def(
          "__init__",
          [](BatchObject* self, const MapObject& map, const Mover* mover, int threads) {
            new (self) BatchObject(map, or_default(mover), threads);
          },
          "map"_a, "mover"_a = nb::none(), nb::kw_only(), "threads"_a = BatchOptions{}.threads)
      .def(
          "use_index",
          [](BatchObject& self, const IndexObject& index) {
            self.use([&](Batch& batch) { return batch.use_index(index.index); });
          },
          "index"_a, "As Planner.use_index().")
      .def("drop_index", [](BatchObject& self) { self.use(std::mem_fn(&Batch::drop_index)); })
      .def_prop_ro("threads", &BatchObject::threads)
      .def_prop_ro("memory_bytes",
                   [](BatchObject& self) { return self.use(std::mem_fn(&Batch::memory_bytes)); })
      .def("__repr__", [](const BatchObject& self) {
        return format("<Batch of {} threads on {!r}>", self.threads(), MapObject(self.map()));
      });
  def_query(type, "find", find_all, "starts"_a, "goals"_a, nb::kw_only(), "keep_errors"_a = false,
            R"(A path from each start to its goal. Ctrl-C stops it.

`starts` and `goals` are arrays of (x, y) rows. Either may instead be a single place, or `goals` a Goal,
for all the queries; the keywords of Planner.find() are for all of them too.

A wrong query raises its error, unless `keep_errors` leaves that in its place among the answers.)");
}

}  // namespace tileway::python
