// What a map's cells hold: terrain, costs, barriers and layers.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/lattice.hpp"
#include "core/zeroed_array.hpp"
#include "map/barriers.hpp"
#include "tileway/costs.hpp"

namespace tileway::detail {

/// What an edit did.
struct Change {
  Rect area;
  bool only_terrain = false;  ///< No cost changed, unless for a mover with a cost table.

  Change(Rect changed = {}, bool of_terrain_alone = false) : area(changed), only_terrain(of_terrain_alone) {}
};

/// Plain storage, which trusts its arguments. Each edit returns a rectangle around the cells whose cost or
/// openness it may have changed, and allocates before it changes anything.
class Ground {
 public:
  struct Layer {
    std::string name;
    std::vector<std::uint8_t> blocks;  // 0 or 1 for each cell id
    Rect extent;                       // around every cell that it blocks
    bool enabled = true;
  };

  /// Fill in every cell afterwards.
  Ground(int width, int height, CostTable terrain_costs, Layout layout = Layout::square);
  Ground(const Ground& other);
  Ground(Ground&&) = default;
  Ground& operator=(const Ground&) = delete;
  Ground& operator=(Ground&&) = delete;
  ~Ground() = default;

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  /// Each cell's cost, before layers. The border's is `wall`.
  [[nodiscard]] const double* costs() const { return costs_.data(); }
  [[nodiscard]] Terrain terrain(CellId id) const { return static_cast<Terrain>(~terrain_[id]); }
  [[nodiscard]] const CostTable& terrain_costs() const { return terrain_costs_; }
  [[nodiscard]] bool is_covered(CellId id) const { return !covers_.empty() && covers_[id] != 0; }
  /// Writes 1 for each cell that is no wall and that no layer blocks, and 0 for the others.
  void read_open(CellId first, CellId count, std::uint8_t* open) const;
  /// Appends the cells that hold a terrain, in order.
  void find_terrain(Terrain terrain, std::vector<CellId>& found) const;

  /// Grows whenever a cell may have changed its terrain.
  [[nodiscard]] std::uint64_t paintings() const { return paintings_; }

  /// For a new map, whose cells start with no terrain.
  void fill_cost(CellId id, double cost) { costs_[id] = cost; }
  [[nodiscard]] double* costs_to_fill() { return costs_.data(); }
  void fill(CellId id, Terrain terrain, double cost) {
    terrain_[id] = static_cast<Terrain>(~terrain);
    costs_[id] = cost;
  }

  Change paint(Rect area, Terrain terrain, double cost);
  Rect set_terrain_cost(Terrain terrain, double cost);

  [[nodiscard]] const Barriers& barriers() const { return barriers_; }
  [[nodiscard]] Barriers& barriers() { return barriers_; }

  [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }
  [[nodiscard]] Layer* find_layer(std::string_view name);
  Rect add_layer(std::string_view name, std::span<const std::uint8_t> open);
  Rect edit_layer(Layer& layer, Rect area, bool open);
  Rect enable_layer(Layer& layer, bool enabled);
  Rect remove_layer(Layer& layer);

  [[nodiscard]] std::size_t memory_bytes() const;

 private:
  Lattice lattice_;
  ZeroedArray<double> costs_;
  ZeroedArray<Terrain> terrain_;  // inverted, so that a map of bare costs never touches it
  CostTable terrain_costs_;
  std::uint64_t paintings_ = 0;
  Barriers barriers_;
  std::vector<Layer> layers_;
  std::vector<std::uint8_t> covers_;  // how many enabled layers block each cell; empty without layers
};

}  // namespace tileway::detail
