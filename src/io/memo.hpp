// Answers for keys that recur in cell after cell.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace tileway::io::detail {

class Memo {
 public:
  /// What `compute` gave when this key, which must not be all ones, was first seen.
  std::uint32_t get(std::uint64_t key, auto&& compute) {
    Entry& recent = recent_[(key * 0x9E37'79B9'7F4A'7C15U) >> (64U - slot_bits)];
    if (recent.key != key) [[unlikely]] {
      auto found = all_.find(key);
      if (found == all_.end()) found = all_.emplace(key, compute()).first;
      recent = {key, found->second};
    }
    return recent.value;
  }

 private:
  static constexpr unsigned slot_bits = 11;
  struct Entry {
    std::uint64_t key = ~std::uint64_t{0};
    std::uint32_t value = 0;
  };

  std::vector<Entry> recent_ = std::vector<Entry>(1U << slot_bits);  // spares most keys the look-up in all_
  std::unordered_map<std::uint64_t, std::uint32_t> all_;
};

}  // namespace tileway::io::detail
