// Owning the C interface's handles and buffers in tests.
#pragma once

#include <memory>
#include <vector>

#include "tileway/tileway.h"

namespace tileway::test {

/// Converts to the handle, and out() is where a call puts a new one.
template <class Handle, void (*Destroy)(Handle*)>
class Owned {
 public:
  Owned() = default;
  Owned(Owned&& other) noexcept { std::swap(handle_, other.handle_); }
  Owned& operator=(Owned&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Owned() { Destroy(handle_); }

  operator Handle*() const { return handle_; }
  Handle** out() {
    *this = Owned();
    return &handle_;
  }

 private:
  Handle* handle_ = nullptr;
};

using CMap = Owned<tw_map, tw_map_destroy>;
using CPlanner = Owned<tw_planner, tw_planner_destroy>;
using CRange = Owned<tw_range, tw_range_destroy>;
using CField = Owned<tw_field, tw_field_destroy>;
using CIndex = Owned<tw_index, tw_index_destroy>;
using CBatch = Owned<tw_batch, tw_batch_destroy>;
using CQueue = Owned<tw_request_queue, tw_request_queue_destroy>;
using CWorld = Owned<tw_world, tw_world_destroy>;
using CRoute = Owned<tw_route, tw_route_destroy>;
using CQuest = Owned<tw_quest, tw_quest_destroy>;
using CPlan = Owned<tw_plan, tw_plan_destroy>;
using CWalk = Owned<tw_walk, tw_walk_destroy>;
using CBaked = Owned<tw_baked, tw_baked_destroy>;
using CBytes = Owned<tw_bytes, tw_bytes_destroy>;

template <class Options>
Options defaults(void (*fill)(Options*, size_t)) {
  Options options;
  fill(&options, sizeof options);
  return options;
}

/// Asks for the count and then the elements. It is empty after an error.
template <class Handle, class T>
std::vector<T> list_of(tw_error (*read)(const Handle*, T*, size_t, size_t*),
                       std::type_identity_t<const Handle*> handle) {
  size_t count = 0;
  if (read(handle, nullptr, 0, &count) != TW_OK) return {};
  std::vector<T> items(count);
  if (read(handle, items.data(), items.size(), &count) != TW_OK) return {};
  return items;
}

/// A path with its buffer.
struct CPath : tw_path {
  std::vector<tw_cell> room;

  explicit CPath(size_t size = 4096) : tw_path{}, room(size) {
    cells = room.data();
    capacity = size;
  }
  CPath(const CPath&) = delete;
  CPath& operator=(const CPath&) = delete;
};

}  // namespace tileway::test
