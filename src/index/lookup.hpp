// Answering queries from an index.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "index/climb.hpp"
#include "index/index_data.hpp"
#include "map/nav_grid.hpp"
#include "tileway/path.hpp"
#include "tileway/query.hpp"

namespace tileway::detail {

/// One planner's use of an index, with its working memory. The caller holds the map's lock during each call,
/// and gives only cells that are on the map.
class Lookup {
 public:
  /// The index describes the grid as it is now.
  Lookup(const Index& index, const NavGrid& grid);

  /// The rest may be called only while this holds.
  [[nodiscard]] bool is_current() const { return grid_.revision() == revision_; }

  /// Returns false, and leaves the query to a search, if it finds no path or does not serve such queries.
  bool find(const Query& query, Path& path);
  /// `wall` where find() would return false.
  double find_cost(const Query& query);
  /// Row by row for the starts, with `wall` where there is no path.
  void find_costs(std::span<const Cell> starts, std::span<const Cell> goals, std::span<double> costs);

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  /// The cheapest way found from a start to a goal.
  struct Meeting {
    double distance = no_way;
    /// For each side, the last node of its climb: both the same, or both in the core. If there are none,
    /// the way is direct to `bend`, and from there the reverse of the goal's direct way.
    std::array<NodeId, 2> tops = {no_node, no_node};
    Cell bend{};
    Cell goal{};
  };

  /// Leaves the climbs as they are for the cheapest goal.
  Meeting meet_cheapest_goal(const Query& query);
  void climb_from(Side side, Cell cell);
  /// Of the last climb forward, from `start`, and a climb backward from `goal`.
  [[nodiscard]] Meeting meet(Cell start, Cell goal, std::span<const Reached> below_core,
                             std::span<const Reached> in_core) const;
  void meet_in_core(std::span<const Reached> exits, Meeting& best) const;
  void meet_directly(Cell start, Cell goal, Meeting& best) const;
  [[nodiscard]] double direct_distance(Cell from, Cell to) const;

  bool list_runs(Cell start, const Meeting& meeting);
  NodeId list_climb(Side side, NodeId top);
  bool list_core_walk(std::array<NodeId, 2> ends);
  Run* room_for(std::size_t runs);
  void add_line(Dir dir, unsigned steps);
  void add_arc(const Hierarchy::Arc& arc);

  Index index_;
  const IndexData& data_;
  const Hierarchy& hierarchy_;
  const NavGrid& grid_;
  std::uint64_t revision_;
  double per_straight_;
  double saved_per_diagonal_;

  std::array<Climb, 2> climbs_;
  std::array<std::vector<Reached>, 2> seeds_;
  std::vector<CellId> links_;
  std::array<std::vector<const Hierarchy::Arc*>, 2> arcs_;  // of the path, from each end inward
  std::vector<Run> runs_;
  std::size_t run_count_ = 0;
};

}  // namespace tileway::detail
