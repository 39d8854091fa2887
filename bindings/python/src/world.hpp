// A World, and its places, plans and quests as the records of tileway/_records.py.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "objects.hpp"

namespace tileway::python {

struct WorldObject {
  World world;
  std::map<int, std::shared_ptr<const io::Grid>> grids{};  ///< By the map's number. The GIL guards them.

  static WorldObject with_grids(const World& world, std::vector<io::Grid> grids);

  /// Of a map given by its name or number.
  int number_of(nb::handle map) const;
  std::shared_ptr<const io::Grid> grid(int number) const;
  Place read_place(nb::handle source) const;
  Quest read_quest(nb::handle source) const;
};

/// Writes records, in which maps go by their names.
class Recorder {
 public:
  explicit Recorder(const World& world) : world_(world) {}

  nb::object map_name(int number);
  nb::object of(Place place);
  nb::object of(const Portal& portal);
  nb::object of(const Move& move);
  nb::object of(const Leg& leg);
  nb::object of(const Plan& plan);
  nb::object of(const Objective& objective);
  nb::object of(const Door& door);
  nb::object of(const Quest& quest);
  template <class T>
  nb::object of(const std::vector<T>& items) {
    return tuple_of(items, [this](const T& item) { return of(item); });
  }

 private:
  World world_;
  std::map<int, nb::object> names_;
};

}  // namespace tileway::python
