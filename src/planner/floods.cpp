// Ranges and fields: searches with no goal, whose answer is everything that they reached.
#include <algorithm>
#include <bit>
#include <cmath>

#include "core/wide_loops.hpp"
#include "map/checks.hpp"
#include "planner/planner_state.hpp"
#include "planner/query_checks.hpp"
#include "tileway/planner.hpp"

namespace tileway {
namespace detail {
namespace {

/// In two loops without branches, which vectorise.
TILEWAY_WIDE_LOOPS void copy_costs(const Score* scores, const std::uint8_t* arrivals, std::size_t count,
                                   double unit, double lowest, double* values, std::uint8_t* directions) {
  for (std::size_t x = 0; x < count; ++x) {
    const Score bits = scores[x] == 0 ? std::bit_cast<Score>(wall) : ~scores[x];
    values[x] = (std::bit_cast<double>(bits) * unit) + lowest;
  }
  for (std::size_t x = 0; x < count; ++x) {
    const std::uint8_t arrival = scores[x] == 0 ? Search::no_arrival : arrivals[x];
    directions[x] =
        arrival == Search::no_arrival ? Field::no_direction : static_cast<std::uint8_t>(opposite(arrival));
  }
}

}  // namespace

/// The caller holds the map's lock for as long as it lives.
class Floods {
 public:
  explicit Floods(PlannerState& planner)
      : grid_(planner.grid()),
        lattice_(grid_.lattice()),
        mover_(planner.mover()),
        search_(planner.job().search()) {}

  Result<Range> range(const RangeQuery& query);
  Result<Field> field(std::span<const Seed> seeds, Aim aim);
  Result<Field> field_fleeing(std::span<const Seed> threats, double boldness);

 private:
  [[nodiscard]] std::span<const Frontier::Expansion> log() const {
    return {search_.frontier().log.data(), search_.frontier().expanded};
  }
  [[nodiscard]] Result<> check_seeds(std::span<const Seed> seeds) const;
  Field write_field(double lowest);

  const NavGrid& grid_;
  const Lattice& lattice_;
  const Mover& mover_;
  Search& search_;
};

Result<Range> Floods::range(const RangeQuery& query) {
  TILEWAY_TRY(check_query(grid_, query));
  Range range;
  range.facing_ = query.facing;
  range.layout_ = lattice_.shape().layout();
  const CellId start = lattice_.id(query.start);
  if (!grid_.is_open(start)) return range;
  search_.mark(query.start, query.occupied);
  search_.begin({.aim = Aim::flood, .start = start, .facing = query.facing, .cost_limit = query.budget});
  search_.finish();
  const Frontier& frontier = search_.frontier();
  if (frontier.overflowed) return cost_overflow();

  // A cell's cheapest way is the last expansion of its best state.
  std::vector<std::uint64_t> ways;
  ways.reserve(frontier.expanded);
  range.steps_.reserve(frontier.expanded);
  for (const auto [place, parent] : log()) {
    const CellId id = cell_of(place);
    const bool best = id == start ? parent == no_parent
                                  : g_of(frontier.scores[place >> frontier.state_shift]) * search_.unit() ==
                                        search_.cost_to(id);
    if (best && search_.can_stop_at(id)) ways.push_back((std::uint64_t{id} << 32U) | range.steps_.size());
    range.steps_.push_back({lattice_.cell(id), parent});
  }
  std::ranges::sort(ways);
  range.cells_.reserve(ways.size());
  range.last_steps_.reserve(ways.size());
  for (std::size_t i = 0; i < ways.size(); ++i) {
    const auto id = static_cast<CellId>(ways[i] >> 32U);
    if (i + 1 < ways.size() && ways[i + 1] >> 32U == id) continue;
    range.cells_.push_back({lattice_.cell(id), search_.cost_to(id)});
    range.last_steps_.push_back(static_cast<std::uint32_t>(ways[i]));
  }
  return range;
}

Result<> Floods::check_seeds(std::span<const Seed> seeds) const {
  if (pays_for_turns(mover_)) return invalid("a field has no headings, so its mover must not pay for turns");
  for (const auto [cell, value] : seeds) {
    TILEWAY_TRY(check_cell(lattice_, cell, "the seed"));
    if (!std::isfinite(value))
      return invalid("the seed " + to_text(cell) + " has value " + to_text(value) + ", which is not finite");
  }
  return {};
}

Result<Field> Floods::field(std::span<const Seed> seeds, Aim aim) {
  TILEWAY_TRY(check_seeds(seeds));
  const auto is_open = [this](const Seed& seed) { return grid_.is_open(lattice_.id(seed.cell)); };
  double lowest = wall;  // a search counts up from 0
  double highest = -wall;
  for (const Seed& seed : seeds) {
    if (!is_open(seed)) continue;
    lowest = std::min(lowest, seed.value);
    highest = std::max(highest, seed.value);
  }
  if (const double dearest = grid_.cost_range().dearest();
      dearest > 0 && highest > lowest && -lowest > dearest * 0x1p32) {
    return invalid("a seed's value of " + to_text(lowest) +
                   " is so far below the others that costs would be lost in rounding");
  }
  search_.mark({}, Occupied());
  search_.begin({.aim = aim, .dearest_source = highest - lowest});
  for (const Seed& seed : seeds) {
    if (is_open(seed)) search_.add_source(lattice_.id(seed.cell), without_sign(seed.value - lowest));
  }
  search_.finish();
  if (search_.frontier().overflowed) return cost_overflow();

  return write_field(lowest);
}

// Each element is written once, and the search's own arrays are read only where it went.
Field Floods::write_field(double lowest) {
  Field field;
  field.width_ = lattice_.width();
  field.height_ = lattice_.height();
  field.layout_ = lattice_.shape().layout();
  const auto width = static_cast<std::size_t>(field.width_);
  const std::size_t size = width * static_cast<std::size_t>(field.height_);
  field.values_.reserve(size);
  field.directions_.assign(size, Field::no_direction);
  const std::vector<double> unreached(width, wall);
  const std::uint8_t* const arrivals = search_.arrivals();
  const Rect reached = search_.area_reached();
  for (int y = 0; y < field.height_; ++y) {
    const std::size_t at = field.values_.size() + static_cast<std::size_t>(reached.x);
    field.values_.insert(field.values_.end(), unreached.begin(), unreached.end());
    if (!reached.contains({reached.x, y})) continue;
    const CellId first = lattice_.id({reached.x, y});
    copy_costs(&search_.frontier().scores[first], arrivals + first, static_cast<std::size_t>(reached.width),
               search_.unit(), lowest, &field.values_[at], &field.directions_[at]);
  }
  return field;
}

Result<Field> Floods::field_fleeing(std::span<const Seed> threats, double boldness) {
  if (!(boldness > 1 && boldness < wall))
    return invalid("boldness must be a finite number above 1, not " + to_text(boldness));
  const Result<Field> danger = field(threats, Aim::flood);
  TILEWAY_TRY(danger);

  // A seed that one step to a neighbour improves on changes nothing, and nearly all are such.
  const Lengths lengths = Lengths{1, mover_.diagonal}.on(lattice_.shape());
  const LegalMoves legal = search_.legal_moves();
  std::vector<Seed> havens;
  const double* next_value = danger->values_.data();
  lattice_.for_each_cell(lattice_.bounds(), [&](CellId id) {
    if (*next_value++ == wall) return;
    const double here = search_.cost_to(id);
    for (DirSet rest = legal.from(id); rest != 0; rest &= rest - 1) {
      const CellId next = lattice_.neighbour(id, first_of(rest));
      if (boldness * (search_.cost_to(next) - here) >
          lengths.of(is_diagonal(first_of(rest))) * grid_.costs()[next])
        return;
    }
    havens.push_back({lattice_.cell(id), -boldness * next_value[-1]});
  });
  return field(havens, Aim::backward_flood);
}

}  // namespace detail

using namespace detail;

Result<Range> Planner::range(const RangeQuery& query) {
  return with_map_locked(state_, [&] { return Floods(*state_).range(query); });
}

Result<Field> Planner::field_toward(std::span<const Seed> seeds) {
  return with_map_locked(state_, [&] { return Floods(*state_).field(seeds, Aim::backward_flood); });
}

Result<Field> Planner::field_from(std::span<const Seed> seeds) {
  return with_map_locked(state_, [&] { return Floods(*state_).field(seeds, Aim::flood); });
}

Result<Field> Planner::field_fleeing(std::span<const Seed> threats, double boldness) {
  return with_map_locked(state_, [&] { return Floods(*state_).field_fleeing(threats, boldness); });
}

}  // namespace tileway
