// Batch.
#include "objects.hpp"

namespace tileway::python {
namespace {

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
    return std::clamp<std::size_t>((std::size_t{1} << 22U) / map.width() / map.height(), 1, most_each);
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

}  // namespace

void bind_batch(nb::module_& module) {
  if (const nb::module_ os = nb::module_::import_("os"); nb::hasattr(os, "register_at_fork")) {
    os.attr("register_at_fork")("after_in_child"_a = nb::cpp_function([] { ++fork_depth(); }));
  }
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
