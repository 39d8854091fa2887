#include "map/regions.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/sort_by.hpp"

namespace tileway::detail {
namespace {

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
/// While floods race, a visited cell's label is this bit and the flood's number.
constexpr Regions::Label visited = 1U << 31U;
constexpr std::size_t visits_worth_keeping = 4096;

}  // namespace

std::size_t Regions::memory_bytes() const {
  return labels_.memory_bytes() + capacity_bytes(changes_, seeds_, floods_, running_, visits_);
}

// Union-find in place: a label is first the id of an earlier cell of the region, and at last of its first.
void Regions::rebuild(const Links& links) {
  Label* const parent = labels_.data();
  const auto root = [parent](Label id) {
    while (parent[id] != id) id = parent[id] = parent[parent[id]];
    return id;
  };
  // Where columns are shifted, a step down and left can stay in its row, and a step left skips a cell.
  const DirSet along_run = lattice_.offset(right) == 1 ? bit(left) : 0;
  const DirSet slanting = lattice_.shape().is_square() ? 0 : bit(down_left);
  const DirSet backward = (bit(up) | bit(up_left) | bit(up_right) | bit(left) | slanting) & ~along_run;
  const CellId to_above = lattice_.offset(up);

  lattice_.for_each_row(lattice_.bounds(), [&](CellId first, CellId count) {
    Label run = 0;
    Label last_above = 0;
    for (CellId id = first; id < first + count; ++id) {
      const DirSet moves = links.of(id);
      if ((moves & along_run) == 0) {
        run = links.open[id] != 0 ? id : 0;
        last_above = 0;
      }
      parent[id] = run;
      // Nearly always the cell above belongs to the run that the previous cell was joined to.
      if ((moves & backward) == bit(up) && parent[id + to_above] == last_above) continue;
      for (DirSet rest = moves & backward; rest != 0; rest &= rest - 1) {
        const CellId earlier = lattice_.neighbour(id, first_of(rest));
        const Label above = parent[earlier];
        if (earlier > id || above == last_above) continue;
        last_above = above;
        const Label a = root(run);
        const Label b = root(above);
        parent[std::max(a, b)] = std::min(a, b);
      }
    }
  });
  lattice_.for_each_cell(lattice_.bounds(), [parent](CellId id) { parent[id] = parent[parent[id]]; });
  next_label_ = static_cast<Label>(lattice_.size());
  changes_.clear();
}

void Regions::repair(const Links& links) {
  visits_left_ = visits_worth_keeping + (lattice_.size() / 8);
  const bool labels_left = next_label_ + (2 * changes_.size()) < visited;  // each change can use up two
  if (!labels_left || !split(links) || !join(links)) rebuild(links);
  changes_.clear();
  if (visits_.capacity() > visits_worth_keeping) visits_ = std::vector<Visit>();
}

// Afterwards the cells of each label are connected, though two labels may touch.
bool Regions::split(const Links& links) {
  seeds_.clear();
  for (const Change change : changes_) {
    Label& label = labels_[change.id];
    if (links.open[change.id] == 0) {
      label = 0;
    } else if (label == 0) {
      label = next_label_++;
    } else if (change.lost_a_link) {
      seeds_.push_back(change.id);
    }
  }
  sort_by(seeds_, [this](CellId id) { return std::pair(labels_[id], id); });
  for (auto first = seeds_.begin(); first != seeds_.end();) {
    const Label label = labels_[*first];
    const auto last = std::find_if(first, seeds_.end(), [&](CellId id) { return labels_[id] != label; });
    if (last - first > 1 && !race(links, {first, last}, false)) return false;
    first = last;
  }
  return true;
}

bool Regions::join(const Links& links) {
  for (const Change change : changes_) {
    for (DirSet rest = links.of(change.id); rest != 0; rest &= rest - 1) {
      const CellId neighbour = lattice_.neighbour(change.id, first_of(rest));
      if (labels_[neighbour] != labels_[change.id] && !race(links, std::array{change.id, neighbour}, true))
        return false;
    }
  }
  return true;
}

// Floods from each seed in turn, each within its own label, until one flood is left running. Floods that
// meet become one. Those that ran out have found all of a piece, which gets a new label or, when joining,
// that of the last flood. So the largest piece is never walked.
bool Regions::race(const Links& links, std::span<const CellId> seeds, bool joining) {
  floods_.clear();
  running_.clear();
  visits_.clear();
  for (const CellId seed : seeds) {
    const auto flood = static_cast<std::uint32_t>(floods_.size());
    floods_.push_back({flood, none, none, labels_[seed], 0});
    running_.push_back(flood);
    enqueue(flood, seed);
  }
  const auto stopped = [this](std::uint32_t flood) {
    return floods_[flood].joined != flood || floods_[flood].head == none;
  };
  running_count_ = seeds.size();
  while (running_count_ > 1) {
    for (const std::uint32_t flood : running_) {
      if (running_count_ > 1 && !stopped(flood)) spread(links, flood);
    }
    if (running_.size() > running_count_) std::erase_if(running_, stopped);
    if (visits_.size() > visits_left_) return false;
  }
  visits_left_ -= std::min(visits_left_, visits_.size());

  const Label kept = floods_[running_.empty() ? 0 : running_.front()].label;
  for (std::uint32_t flood = 0; flood < floods_.size(); ++flood) {
    if (floods_[flood].joined == flood)
      floods_[flood].final_label = joining || !stopped(flood) ? kept : next_label_++;
  }
  for (const Visit visit : visits_) {
    labels_[visit.id] = floods_[root_of(labels_[visit.id] & ~visited)].final_label;
  }
  return true;
}

void Regions::spread(const Links& links, std::uint32_t flood) {
  Flood& self = floods_[flood];
  const CellId id = visits_[self.head].id;
  for (DirSet rest = links.of(id); rest != 0; rest &= rest - 1) {
    const CellId neighbour = lattice_.neighbour(id, first_of(rest));
    const Label label = labels_[neighbour];
    if (label == self.label) {
      enqueue(flood, neighbour);
    } else if (label >= visited && label != (visited | flood)) {
      Flood& other = floods_[root_of(label & ~visited)];
      if (&other == &self || other.label != self.label) continue;
      // The other is still running: had it run out, it would have reached this cell first.
      other.joined = flood;
      visits_[self.tail].next = other.head;
      self.tail = other.tail;
      --running_count_;
    }
  }
  self.head = visits_[self.head].next;
  if (self.head == none) --running_count_;
}

void Regions::enqueue(std::uint32_t flood, CellId id) {
  Flood& self = floods_[flood];
  const auto visit = static_cast<std::uint32_t>(visits_.size());
  visits_.push_back({id, none});
  (self.head == none ? self.head : visits_[self.tail].next) = visit;
  self.tail = visit;
  labels_[id] = visited | flood;
}

std::uint32_t Regions::root_of(std::uint32_t flood) {
  while (floods_[flood].joined != flood)
    flood = floods_[flood].joined = floods_[floods_[flood].joined].joined;
  return flood;
}

}  // namespace tileway::detail
