// Seeded choices.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace tileway::test {

/// The same numbers on every platform, which the standard distributions do not promise.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  int below(int count) {
    state_ = (state_ * 6364136223846793005U) + 1442695040888963407U;
    return static_cast<int>((state_ >> 33U) % static_cast<std::uint64_t>(count));
  }
  bool percent(int chance) { return below(100) < chance; }
  template <class T>
  T pick(const std::vector<T>& items) {
    return items[below(static_cast<int>(items.size()))];
  }
  template <class T>
  T pick(std::initializer_list<T> items) {
    return pick(std::vector<T>(items));
  }

 private:
  std::uint64_t state_;
};

}  // namespace tileway::test
