// What the ordering knows of a quest: numbered objectives, and the cost of going from one to another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "tileway/costs.hpp"

namespace tileway::detail::quests {

/// Objectives are numbered from 0. The number after the last is the depot, which means the start when it is
/// left and the end when it is reached, so that every quest is a round trip.
using Stop = std::size_t;
using Order = std::vector<Stop>;
/// For each objective, those that must come before it.
using Precedence = std::vector<std::vector<Stop>>;
/// For each objective, whether it is held.
using Held = std::vector<std::uint8_t>;

struct Departure {
  Stop stop = 0;
  double cost = 0;  ///< Spent before leaving.
};

struct Arrival {
  double cost = wall;
  Stop from = 0;
};

/// The cost from each stop to each, with `wall` where there is no way.
class Matrix {
 public:
  explicit Matrix(std::size_t objectives) : stops_(objectives + 1), costs_(stops_ * stops_, wall) {}

  [[nodiscard]] Stop depot() const { return stops_ - 1; }
  [[nodiscard]] double operator()(Stop from, Stop to) const { return costs_[from * stops_ + to]; }
  [[nodiscard]] std::span<double> row(Stop from) { return {&costs_[from * stops_], stops_}; }
  [[nodiscard]] std::span<const double> row(Stop from) const { return {&costs_[from * stops_], stops_}; }

 private:
  std::size_t stops_;
  std::vector<double> costs_;
};

/// Costs between stops, which depend on the keys held. More keys never make a trip dearer.
class Travel {
 public:
  /// Writes the cheapest arrival at each wanted stop from any departure, and returns the work it took.
  using Search = std::function<std::uint64_t(const Held& held, std::span<const Departure> departures,
                                             std::span<const Stop> wanted, std::span<Arrival> arrivals)>;

  /// `keys` are the objectives that open something, in rising order.
  Travel(std::size_t objectives, std::vector<Stop> keys, Search search);

  [[nodiscard]] Stop depot() const { return open_.depot(); }
  [[nodiscard]] const std::vector<Stop>& keys() const { return keys_; }
  /// The costs with every door open, which bound all others from below.
  [[nodiscard]] const Matrix& open() const { return open_; }
  /// Grows with every question, by the same amount on every platform.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  /// The cost to every stop. Valid until the next question.
  std::span<const double> row(const Held& held, Stop from);
  /// As Search does.
  void spread(const Held& held, std::span<const Departure> departures, std::span<const Stop> wanted,
              std::span<Arrival> arrivals);
  /// The cost of a whole round trip, or `wall`.
  double cost_of(const Order& order);

 private:
  using Rows = std::map<Stop, std::vector<double>>;

  /// The rows known for these keys, or null if they are all the keys.
  Rows* rows_for(const Held& held);
  std::span<const double> row_in(Rows* rows, const Held& held, Stop from);
  void fill(const Held& held, Stop from, std::span<double> row);

  std::vector<Stop> keys_;
  Search search_;
  Order every_stop_;
  Matrix open_;
  std::map<std::vector<std::uint64_t>, Rows> known_;  // by the keys held, a bit for each
  std::size_t known_costs_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace tileway::detail::quests
