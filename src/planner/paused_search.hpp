// A query that is answered in slices, and perhaps watched.
#pragma once

#include <cstdint>
#include <vector>

#include "map/map_state.hpp"
#include "planner/job.hpp"
#include "tileway/observer.hpp"

namespace tileway::detail {

class PausedSearch {
 public:
  PausedSearch(const MapState& map, const NavGrid& grid, const Mover& mover)
      : map_(map), grid_(grid), job_(map.ground(), grid, mover) {}

  /// The query has passed check_query().
  void begin(const Query& query, Watch watch);
  /// Takes the work done off `budget`. An error ends the search.
  Result<bool> step(std::uint64_t& budget);
  void cancel();

  [[nodiscard]] bool running() const { return stage_ == Stage::waiting || stage_ == Stage::searching; }
  [[nodiscard]] bool finished() const { return stage_ == Stage::finished; }
  [[nodiscard]] std::uint64_t work_done() const { return work_done_; }
  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  enum class Stage : std::uint8_t { idle, waiting, searching, finished };

  Result<bool> spend(std::uint64_t& budget);
  /// The part of a step that holds the map's lock.
  Result<> work(std::uint64_t& budget);
  void report_visits();
  [[nodiscard]] std::uint64_t revision() const;

  const MapState& map_;
  const NavGrid& grid_;
  Job job_;
  Query query_;
  Watch watch_;
  Path path_;
  Stage stage_ = Stage::idle;
  std::uint64_t revision_ = 0;
  std::uint64_t work_done_ = 0;
  unsigned restarts_ = 0;
  bool restarted_ = false;
  bool reporting_ = false;
  std::uint64_t serial_ = 0;  // tells when an observer has cancelled or replaced the search
  std::vector<Event> events_;
};

}  // namespace tileway::detail
