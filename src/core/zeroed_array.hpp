// A fixed array that starts as zeros.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <type_traits>

#include "core/errors.hpp"

namespace tileway::detail {

/// Unlike a vector, it takes its zeros from the system, which maps a large array's pages only as they are
/// touched. A short search on a huge map therefore pays for the cells it visits and no others.
template <class T>
class ZeroedArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size)
      : items_(static_cast<T*>(std::calloc(size, sizeof(T)))), size_(size) {
    if (!items_ && size != 0) raise_out_of_memory();
  }

  [[nodiscard]] bool empty() const { return !items_; }
  [[nodiscard]] std::size_t size() const { return items_ ? size_ : 0; }
  [[nodiscard]] std::size_t memory_bytes() const { return size() * sizeof(T); }
  [[nodiscard]] T* data() { return items_.get(); }
  [[nodiscard]] const T* data() const { return items_.get(); }
  T& operator[](std::size_t index) { return items_.get()[index]; }
  const T& operator[](std::size_t index) const { return items_.get()[index]; }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };

  std::unique_ptr<T, Free> items_;
  std::size_t size_ = 0;
};

/// The heap memory of any number of vectors.
template <class... Vectors>
std::size_t capacity_bytes(const Vectors&... vectors) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): a vector of pointers holds just the pointers
  return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

}  // namespace tileway::detail
