#include "quest/travel.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tileway::detail::quests {
namespace {

constexpr std::size_t most_known_costs = std::size_t{1} << 22;

}  // namespace

Travel::Travel(std::size_t objectives, std::vector<Stop> keys, Search search)
    : keys_(std::move(keys)), search_(std::move(search)), every_stop_(objectives + 1), open_(objectives) {
  std::iota(every_stop_.begin(), every_stop_.end(), Stop{0});
  const Held everything(objectives, 1);
  for (const Stop from : every_stop_) fill(everything, from, open_.row(from));
}

void Travel::fill(const Held& held, Stop from, std::span<double> row) {
  const Departure departure{from, 0};
  std::vector<Arrival> arrivals(row.size());
  work_ += search_(held, {&departure, 1}, every_stop_, arrivals);
  std::ranges::transform(arrivals, row.begin(), &Arrival::cost);
}

Travel::Rows* Travel::rows_for(const Held& held) {
  work_ += keys_.size() + 1;
  if (std::ranges::all_of(keys_, [&](Stop key) { return held[key] != 0; })) return nullptr;
  if (known_costs_ > most_known_costs) {
    known_.clear();
    known_costs_ = 0;
  }
  std::vector<std::uint64_t> bits(keys_.size() / 64 + 1);
  for (std::size_t key = 0; key < keys_.size(); ++key) {
    bits[key / 64] |= std::uint64_t{held[keys_[key]]} << (key % 64);
  }
  return &known_[std::move(bits)];
}

std::span<const double> Travel::row_in(Rows* rows, const Held& held, Stop from) {
  if (rows == nullptr) return open_.row(from);
  std::vector<double>& row = (*rows)[from];
  if (row.empty()) {
    row.resize(every_stop_.size());
    known_costs_ += row.size();
    fill(held, from, row);
  }
  return row;
}

std::span<const double> Travel::row(const Held& held, Stop from) {
  return row_in(rows_for(held), held, from);
}

void Travel::spread(const Held& held, std::span<const Departure> departures, std::span<const Stop> wanted,
                    std::span<Arrival> arrivals) {
  // With many keys a set of them hardly comes up twice, and one search from all departures is cheaper than
  // a row for each.
  if (2 * keys_.size() > std::min<std::size_t>(depot(), 20)) {
    work_ += search_(held, departures, wanted, arrivals);
    return;
  }
  Rows* const rows = rows_for(held);
  std::ranges::fill(arrivals, Arrival{});
  for (const Departure& departure : departures) {
    const std::span<const double> costs = row_in(rows, held, departure.stop);
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const double cost = departure.cost + costs[wanted[i]];
      if (cost < arrivals[i].cost) arrivals[i] = {cost, departure.stop};
    }
  }
  work_ += departures.size() * wanted.size();
}

double Travel::cost_of(const Order& order) {
  Held held(depot());
  Rows* rows = rows_for(held);
  double total = 0;
  Stop at = depot();
  for (const Stop next : order) {
    total += row_in(rows, held, at)[next];
    if (total == wall) return wall;
    held[next] = 1;
    if (std::ranges::binary_search(keys_, next)) rows = rows_for(held);
    at = next;
  }
  work_ += 16 * order.size();
  return total + open_(at, depot());
}

}  // namespace tileway::detail::quests
