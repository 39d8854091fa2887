// NumPy arrays, in and out.
#pragma once

#include <nanobind/ndarray.h>

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "translation.hpp"

namespace tileway::python {

static_assert(sizeof(Cell) == 2 * sizeof(int), "cells are shared with NumPy as pairs of int");

/// The memory of an array or of bytes. While this lives it stays where it is, so the GIL may be released.
class Array {
 public:
  /// Takes the object as it is, if it is one aligned block in row order. Otherwise holds nothing.
  explicit Array(nb::handle source, int flags = 0) {
    held_ = PyObject_CheckBuffer(source.ptr()) != 0 &&
            PyObject_GetBuffer(source.ptr(), &view_, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT | flags) == 0;
    if (!held_) PyErr_Clear();
  }
  /// Takes what a function of tileway/_arrays.py makes of the object.
  Array(const char* converter, nb::handle source)
      : Array(call(imported("tileway._arrays", converter), source)) {}
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() {
    if (held_) PyBuffer_Release(&view_);
  }

  explicit operator bool() const { return held_; }
  /// The `struct` module's letter for the items of a two-dimensional array in native form, or else 0.
  char grid_format() const {
    const bool native = held_ && view_.ndim == 2 && std::string_view(view_.format).size() == 1 &&
                        reinterpret_cast<std::uintptr_t>(view_.buf) % view_.itemsize == 0;
    return native ? view_.format[0] : '\0';
  }
  int width() const { return side(1); }
  int height() const { return side(0); }
  template <class T>
  std::span<T> items() const {
    return {static_cast<T*>(view_.buf), static_cast<std::size_t>(view_.len) / sizeof(T)};
  }

 private:
  int side(int axis) const {
    return static_cast<int>(std::min<Py_ssize_t>(view_.shape[axis], std::numeric_limits<int>::max()));
  }

  Py_buffer view_{};
  bool held_ = false;
};

inline bool is_array(nb::handle source) {
  return nb::hasattr(source, "__array__");
}

using Shape = std::initializer_list<std::size_t>;
using Ints = Typed<"NDArray[numpy.int32]">;
using Reals = Typed<"NDArray[numpy.float64]">;

/// An array over memory that `owner` keeps alive. It is read-only if `Item` is const.
template <class Item>
nb::object array_over(Item* items, Shape shape, nb::handle owner) {
  return nb::ndarray<nb::numpy, Item>(items, shape, owner).cast(nb::rv_policy::reference);
}

/// An array that takes over a vector, each of whose elements is one or more of `Item`.
template <class Item, class T>
nb::object new_array(std::vector<T> elements, Shape shape) {
  auto kept = std::make_unique<std::vector<T>>(std::move(elements));
  const nb::capsule owner(kept.get(), [](void* gone) noexcept { delete static_cast<std::vector<T>*>(gone); });
  return array_over(reinterpret_cast<Item*>(kept.release()->data()), shape, owner);
}

}  // namespace tileway::python
