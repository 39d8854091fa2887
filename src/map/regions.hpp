// Which cells are connected, kept exact under edits.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/lattice.hpp"
#include "core/zeroed_array.hpp"

namespace tileway::detail {

/// What Regions reads of a grid. Links are symmetric.
struct Links {
  const std::uint8_t* open = nullptr;
  const std::uint8_t* moves = nullptr;
  DirSet used = 0;  ///< Enough directions to connect whatever the moves connect.

  [[nodiscard]] DirSet of(CellId id) const { return moves[id] & used; }
};

/// One label for each connected set of open cells, and 0 for the others.
class Regions {
 public:
  using Label = std::uint32_t;

  explicit Regions(const Lattice& lattice) : lattice_(lattice), labels_(lattice.size()) {}

  [[nodiscard]] Label label(CellId id) const { return labels_[id]; }
  [[nodiscard]] std::size_t memory_bytes() const;

  /// Labels every cell afresh. Allocates nothing.
  void rebuild(const Links& links);

  // An edit reports each cell whose links or openness changed, and then asks for the repair. Its time is in
  // proportion to the smaller side of whatever was split or joined, and at most about that of two rebuilds.
  void note_change(CellId id, bool lost_a_link) { changes_.push_back({id, lost_a_link}); }
  void repair(const Links& links);

 private:
  struct Change {
    CellId id;
    bool lost_a_link;
  };
  /// One of several floods that take turns.
  struct Flood {
    std::uint32_t joined;  // the flood that this one ran into, or itself
    std::uint32_t head;    // its queue, as a list through visits_
    std::uint32_t tail;
    Label label;  // of the cells that it spreads over
    Label final_label;
  };
  struct Visit {
    CellId id;
    std::uint32_t next;
  };

  // These return false if they gave up, because a rebuild would be quicker.
  bool split(const Links& links);
  bool join(const Links& links);
  bool race(const Links& links, std::span<const CellId> seeds, bool joining);
  void spread(const Links& links, std::uint32_t flood);
  void enqueue(std::uint32_t flood, CellId id);
  std::uint32_t root_of(std::uint32_t flood);

  Lattice lattice_;
  ZeroedArray<Label> labels_;
  Label next_label_ = 0;

  std::vector<Change> changes_;
  std::vector<CellId> seeds_;
  std::vector<Flood> floods_;
  std::vector<std::uint32_t> running_;
  std::size_t running_count_ = 0;
  std::vector<Visit> visits_;
  std::size_t visits_left_ = 0;
};

}  // namespace tileway::detail
