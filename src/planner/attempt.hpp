// A query from one open start: to its goals if it can be, and otherwise perhaps to the nearest cell.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "map/ground.hpp"
#include "map/nav_grid.hpp"
#include "planner/targets.hpp"
#include "search/beeline.hpp"
#include "search/search.hpp"
#include "tileway/path.hpp"
#include "tileway/query.hpp"

namespace tileway::detail {

/// Settles by regions or by a beeline what needs no search. Blockers, one-way cells and a cost limit can
/// still defeat a search that regions allow, and only then does finding the nearest cell take a flood.
class Attempt {
 public:
  /// Where it departs from its query.
  struct Setting {
    Cell start;
    std::optional<Direction> facing;
    double cost_limit = wall;
    bool plain_a_star = false;
  };

  Attempt(const Ground& ground, const NavGrid& grid, Search& search, Beeline& beeline)
      : ground_(ground), grid_(grid), search_(search), beeline_(beeline), targets_(grid) {}

  /// The query must stay as it is until the attempt is over.
  void begin(const Query& query, const Setting& setting);
  /// Returns whether it is over. Takes the work done off `budget`.
  bool advance(std::uint64_t& budget, std::vector<Event>* events);

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] bool has_path() const { return status_ == Status::found || status_ == Status::partial; }
  /// Sets the cells and the cost, if there is a path.
  void write(Path& path) { by_beeline_ ? beeline_.write(path) : search_.write(path); }
  [[nodiscard]] bool overflowed() const { return overflowed_; }
  /// The square of the distance by which a partial path falls short, or 0.
  [[nodiscard]] std::int64_t shortfall() const { return shortfall_; }
  [[nodiscard]] std::uint64_t expanded() const { return expanded_; }

  /// Whether going on would give what begin() would give now.
  [[nodiscard]] bool survives_edits();
  [[nodiscard]] std::size_t memory_bytes() const {
    return targets_.memory_bytes() + capacity_bytes(goals_, goals_now_);
  }

 private:
  enum class Stage : std::uint8_t { to_goals, to_nearest_in_region, flooding, to_nearest_reached, over };

  /// Lists the goals in the start's region. Returns Status::found if there are any.
  Status list_goals(std::vector<CellId>& goals);
  Status keep_reachable(std::vector<CellId>& goals) const;
  [[nodiscard]] bool may_stay() const { return search_.can_stop_at(grid_.lattice().id(setting_.start)); }
  [[nodiscard]] Task task() const;
  void start_search(Stage stage);
  template <class Reachable>
  void go_to_nearest(Stage stage, Reachable reachable);
  bool take_beeline(std::uint64_t& budget, std::vector<Event>* events) const;
  void conclude_search();

  const Ground& ground_;
  const NavGrid& grid_;
  Search& search_;
  Beeline& beeline_;
  Targets targets_;
  std::vector<CellId> goals_;
  std::vector<CellId> goals_now_;

  const Query* query_ = nullptr;
  Setting setting_;
  Stage stage_ = Stage::over;
  Status status_ = Status::unreachable;
  bool by_beeline_ = false;
  bool overflowed_ = false;
  std::int64_t shortfall_ = 0;
  std::uint64_t expanded_ = 0;
};

}  // namespace tileway::detail
