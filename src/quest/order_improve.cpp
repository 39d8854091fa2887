// Iterated local search for the asymmetric tour with precedence. The moves are the swap of two neighbouring
// stretches (the 3-exchange that reverses nothing) and the reversal of one, tried among near neighbours.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "quest/order.hpp"

namespace tileway::detail::quests {
namespace {

constexpr std::size_t neighbours_tried = 10;
constexpr std::size_t longest_kick = 30;

/// SplitMix64, since the standard distributions differ between platforms.
class Dice {
 public:
  std::size_t below(std::size_t bound) {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return static_cast<std::size_t>((bits ^ (bits >> 31)) % bound);
  }

 private:
  std::uint64_t state_ = 0;
};

/// A valid round trip with the depot at both ends. Cut `i` lies between positions `i` and `i + 1`.
class Tour {
 public:
  Tour(const Matrix& costs, const Precedence& after, const Order& order)
      : costs_(costs),
        after_(after),
        cuts_(order.size() + 1),
        stops_(cuts_ + 1, costs.depot()),
        position_(cuts_),
        sums_(cuts_ + 1),
        near_(cuts_),
        awake_(cuts_) {
    for (Stop from = 0; from < cuts_; ++from) {
      Order others;
      for (Stop to = 0; to < cuts_; ++to) {
        if (to != from && costs(from, to) < wall) others.push_back(to);
      }
      const auto last =
          others.begin() + static_cast<std::ptrdiff_t>(std::min(others.size(), neighbours_tried));
      std::ranges::partial_sort(others, last, {}, [&](Stop to) { return std::pair(costs(from, to), to); });
      near_[from].assign(others.begin(), last);
      wake(from);
    }
    assign(order);
  }

  [[nodiscard]] double cost() const { return sums_.back().forward; }
  [[nodiscard]] Order order() const { return {stops_.begin() + 1, stops_.end() - 1}; }
  [[nodiscard]] std::uint64_t& work() { return work_; }

  void assign(const Order& order) {
    std::ranges::copy(order, at(1));
    renumber(0);
  }

  /// Applies improving moves around the stops that were disturbed until there are none.
  void descend(std::uint64_t budget) {
    while (!pending_.empty() && work_ < budget) {
      const Stop stop = pending_.back();
      pending_.pop_back();
      awake_[stop] = 0;
      if (!try_swaps(stop)) try_reversals(stop);
    }
  }

  /// Makes overlapping random swaps, which no single move undoes.
  void kick(Dice& dice) {
    const std::size_t reach = 2 + dice.below(longest_kick);
    const std::size_t origin = dice.below(cuts_);
    const std::size_t span = std::min(3 * reach, cuts_);
    for (int swaps = 0, tries = 0; swaps < 2 && tries < 20; ++tries) {
      std::array<std::size_t, 3> cut{};
      for (std::size_t& each : cut) each = (origin + dice.below(span)) % cuts_;
      std::ranges::sort(cut);
      const auto [i, j, furthest] = cut;
      const std::size_t k = last_free_of(i, j, furthest);
      if (i == j || j == k || link(i, j + 1) + link(k, i + 1) + link(j, k + 1) == wall) continue;
      swap_stretches(i, j, k);
      ++swaps;
    }
  }

 private:
  /// Up to a position: the cost, the cost of the same links backwards, and how many have no way back.
  struct Sums {
    double forward = 0;
    double backward = 0;
    std::size_t one_way = 0;
  };

  [[nodiscard]] Order::iterator at(std::size_t position) {
    return stops_.begin() + static_cast<std::ptrdiff_t>(position);
  }
  [[nodiscard]] double link(std::size_t from, std::size_t to) const {
    return costs_(stops_[from], stops_[to]);
  }
  [[nodiscard]] std::size_t cut_before(Stop stop) const {
    return (position_[stop] == 0 ? cuts_ : position_[stop]) - 1;
  }
  /// Gains below this may be rounding.
  [[nodiscard]] double noise() const { return cost() * 1e-12; }

  void wake(Stop stop) {
    if (std::exchange(awake_[stop], 1) == 0) pending_.push_back(stop);
  }

  void wake_around(std::initializer_list<std::size_t> cuts) {
    for (const std::size_t cut : cuts) {
      wake(stops_[cut]);
      wake(stops_[cut + 1]);
    }
  }

  void renumber(std::size_t first) {
    Sums sums = sums_[first];
    for (std::size_t cut = first; cut < cuts_; ++cut) {
      position_[stops_[cut]] = cut;
      const double back = link(cut + 1, cut);
      sums.forward += link(cut, cut + 1);
      if (back == wall) {
        ++sums.one_way;
      } else {
        sums.backward += back;
      }
      sums_[cut + 1] = sums;
    }
    work_ += cuts_ - first;
  }

  /// Whether the stop at `position` must follow one of those between the cuts `i` and `j`.
  bool follows(std::size_t position, std::size_t i, std::size_t j) {
    const std::vector<Stop>& earlier = after_[stops_[position]];
    work_ += 1 + earlier.size();
    return std::ranges::any_of(earlier,
                               [&](Stop stop) { return position_[stop] > i && position_[stop] <= j; });
  }

  /// The last cut up to `k` such that what lies between it and `j` may move ahead to `i`.
  std::size_t last_free_of(std::size_t i, std::size_t j, std::size_t k) {
    std::size_t last = j;
    while (last < k && !follows(last + 1, i, j)) ++last;
    return last;
  }

  void swap_stretches(std::size_t i, std::size_t j, std::size_t k) {
    wake_around({i, j, k});
    std::rotate(at(i + 1), at(j + 1), at(k + 1));
    renumber(i);
  }

  /// Links `stop` to a nearer stop, that one's old forerunner to a near one, and closes the tour.
  bool try_swaps(Stop stop) {
    const std::size_t first = position_[stop];
    const auto onward = [&](std::size_t cut) { return cut >= first ? cut - first : cut + cuts_ - first; };
    for (const Stop second_stop : near_[stop]) {
      const double first_gain = link(first, first + 1) - costs_(stop, second_stop);
      if (first_gain <= 0) break;
      const std::size_t second = cut_before(second_stop);
      for (const Stop third_stop : near_[stops_[second]]) {
        work_ += 2;
        const double gain = first_gain + link(second, second + 1) - costs_(stops_[second], third_stop);
        if (gain <= 0) break;
        const std::size_t third = cut_before(third_stop);
        if (onward(third) <= onward(second)) continue;
        if (gain + link(third, third + 1) - link(third, first + 1) <= noise()) continue;
        std::array cut{first, second, third};
        std::ranges::sort(cut);
        if (last_free_of(cut[0], cut[1], cut[2]) != cut[2]) continue;
        swap_stretches(cut[0], cut[1], cut[2]);
        return true;
      }
    }
    return false;
  }

  void try_reversals(Stop stop) {
    const std::size_t ahead = position_[stop];
    const std::size_t behind = cut_before(stop);
    const double dearer_link = std::max(link(ahead, ahead + 1), link(behind, behind + 1));
    for (const Stop other : near_[stop]) {
      if (costs_(stop, other) >= dearer_link) break;
      if (try_reversal(ahead, position_[other]) || try_reversal(behind, cut_before(other))) break;
    }
  }

  bool try_reversal(std::size_t one_cut, std::size_t other_cut) {
    work_ += 2;
    const auto [i, j] = std::minmax(one_cut, other_cut);
    if (j < i + 2 || sums_[j].one_way != sums_[i + 1].one_way) return false;
    const double now = sums_[j + 1].forward - sums_[i].forward;
    const double then = link(i, j) + (sums_[j].backward - sums_[i + 1].backward) + link(i + 1, j + 1);
    if (now - then <= noise() + sums_[j].backward * 1e-12) return false;
    for (std::size_t position = i + 2; position <= j; ++position) {
      if (follows(position, i, j)) return false;
    }
    wake_around({i, j});
    std::reverse(at(i + 1), at(j + 1));
    renumber(i);
    return true;
  }

  const Matrix& costs_;
  const Precedence& after_;
  std::size_t cuts_;
  Order stops_;
  std::vector<std::size_t> position_;  // by stop; the depot's is 0
  std::vector<Sums> sums_;             // by position
  std::vector<Order> near_;            // by stop: the cheapest to go on to, in order
  std::vector<std::uint8_t> awake_;    // by stop: whether it is in pending_
  Order pending_;
  std::uint64_t work_ = 0;
};

}  // namespace

Order improve_order(const Matrix& costs, const Precedence& after, const Order& order, const Judge& judge) {
  const std::uint64_t count = order.size();
  const std::uint64_t budget = std::min<std::uint64_t>(2'000 * count * count, 80'000'000);
  Tour tour(costs, after, order);
  Dice dice;
  Order best = order;
  double best_cost = judge ? judge(order, tour.work()) : tour.cost();
  Order current = best;
  double current_cost = best_cost;
  for (; tour.work() < budget; tour.kick(dice)) {
    tour.descend(budget);
    // A slightly dearer order is accepted too, by up to half an average link at first and by nothing at last.
    const double left = 1 - static_cast<double>(std::min(tour.work(), budget)) / static_cast<double>(budget);
    const double slack = left * best_cost / static_cast<double>(count) * static_cast<double>(dice.below(512));
    const double acceptable = current_cost + slack / 1024;
    Order candidate = tour.order();
    tour.work() += 32;
    double cost = tour.cost();
    if (judge && cost <= acceptable)
      cost = candidate == current ? current_cost : judge(candidate, tour.work());
    if (cost > acceptable) {
      tour.assign(current);
      continue;
    }
    current = std::move(candidate);
    current_cost = cost;
    if (cost < best_cost) {
      best = current;
      best_cost = cost;
    }
  }
  return best;
}

}  // namespace tileway::detail::quests
