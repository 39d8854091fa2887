// Answering queries from an index.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "index/crossing.hpp"
#include "index/index_data.hpp"
#include "index/itinerary.hpp"
#include "index/path_end.hpp"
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
  /// Row by row for the starts, with `wall` where there is no path. False if some cost overflows.
  bool find_costs(std::span<const Cell> starts, std::span<const Cell> goals, std::span<double> costs);

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  [[nodiscard]] bool is_open(Cell cell) const { return grid_.is_open(grid_.lattice().id(cell)); }
  [[nodiscard]] std::uint32_t place_of(Cell cell) const {
    return data_.links.places[grid_.lattice().id(cell)];
  }
  [[nodiscard]] double cost_at(Cell cell) const { return grid_.costs()[grid_.lattice().id(cell)]; }
  [[nodiscard]] bool has_many_links(Cell cell) const;
  [[nodiscard]] bool is_cheapest_directly(Cell start, Cell goal) const;
  /// Leaves the ends at the start and at that goal.
  Meeting meet_cheapest_goal(const Query& query);
  Meeting meet_lone_goal(Cell start, Cell goal);
  /// Between the start and a goal, given what the goal's PathEnd says.
  Meeting meet(Cell goal, const Extent& extent, std::span<const Reached> exits, double limit = no_way);
  /// No way unless the path is hardly longer than the way across open ground.
  Meeting meet_without_detour(Cell start, Cell goal);
  void meet_below_core(Cell goal, const Extent& window, Meeting& best);
  void meet_directly(Cell goal, double least_possible, Meeting& best) const;

  Index index_;
  const IndexData& data_;
  const NavGrid& grid_;
  std::uint64_t revision_;
  OpenGround open_ground_;
  std::array<PathEnd, 2> ends_;
  Crossing crossing_;
  Itinerary itinerary_;
};

}  // namespace tileway::detail
