#include "map/ground.hpp"

#include <algorithm>
#include <bit>

#include "core/wide_loops.hpp"

namespace tileway::detail {

Ground::Ground(int width, int height, CostTable terrain_costs, Layout layout)
    : lattice_(width, height, layout),
      costs_(lattice_.size()),
      terrain_(lattice_.size()),
      terrain_costs_(std::move(terrain_costs)),
      barriers_(lattice_) {
  const int b = lattice_.border();
  for (const Rect side : {Rect{-b, -b, width + (2 * b), b}, Rect{-b, height, width + (2 * b), b},
                          Rect{-b, 0, b, height}, Rect{width, 0, b, height}}) {
    lattice_.for_each_cell(side, [this](CellId id) { costs_[id] = wall; });
  }
}

Ground::Ground(const Ground& other)
    : lattice_(other.lattice_),
      costs_(lattice_.size()),
      terrain_(lattice_.size()),
      terrain_costs_(other.terrain_costs_),
      barriers_(other.barriers_),
      layers_(other.layers_),
      covers_(other.covers_) {
  std::copy_n(other.costs_.data(), costs_.size(), costs_.data());
  std::copy_n(other.terrain_.data(), terrain_.size(), terrain_.data());
}

std::size_t Ground::memory_bytes() const {
  std::size_t bytes = costs_.memory_bytes() + terrain_.memory_bytes() + barriers_.memory_bytes() +
                      capacity_bytes(layers_, covers_);
  for (const Layer& layer : layers_) bytes += capacity_bytes(layer.blocks);
  return bytes;
}

TILEWAY_WIDE_LOOPS void Ground::read_open(CellId first, CellId count, std::uint8_t* open) const {
  // The top half of a cost tells `wall` from the rest, and 32-bit comparisons vectorise everywhere.
  const auto top_half = [](double cost) {
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(cost) >> 32U);
  };
  const double* const costs = &costs_[first];
  for (std::size_t i = 0; i < count; ++i) open[i] = top_half(costs[i]) != top_half(wall) ? 1 : 0;
  if (covers_.empty()) return;
  const std::uint8_t* const covers = &covers_[first];
  for (std::size_t i = 0; i < count; ++i) open[i] &= covers[i] == 0 ? 1U : 0U;
}

void Ground::find_terrain(Terrain terrain, std::vector<CellId>& found) const {
  constexpr std::size_t chunk = 64;  // tested whole, which vectorises, before any cell is looked at
  const auto stored = static_cast<Terrain>(~terrain);
  const Terrain* const cells = terrain_.data();
  for (std::size_t first = 0; first < terrain_.size(); first += chunk) {
    const std::size_t end = std::min(first + chunk, terrain_.size());
    Terrain matches = 0;
    for (std::size_t id = first; id < end; ++id) matches |= cells[id] == stored ? 1U : 0U;
    for (std::size_t id = first; matches != 0 && id < end; ++id) {
      if (cells[id] == stored) found.push_back(static_cast<CellId>(id));
    }
  }
}

Change Ground::paint(Rect area, Terrain terrain, double cost) {
  bool new_cost = false;
  bool new_terrain = false;
  lattice_.for_each_cell(area, [&](CellId id) {
    new_cost |= costs_[id] != cost;
    new_terrain |= this->terrain(id) != terrain;
    fill(id, terrain, cost);
  });
  paintings_ += new_terrain ? 1 : 0;
  return {new_cost || new_terrain ? area : Rect{}, !new_cost};
}

Rect Ground::set_terrain_cost(Terrain terrain, double cost) {
  const auto [entry, added] = terrain_costs_.try_emplace(terrain, cost);
  if (added || entry->second == cost) return {};
  entry->second = cost;
  Rect changed;
  lattice_.for_each_cell(lattice_.bounds(), [&](CellId id) {
    if (this->terrain(id) != terrain) return;
    costs_[id] = cost;
    changed = hull(changed, lattice_.cell(id));
  });
  return changed;
}

Ground::Layer* Ground::find_layer(std::string_view name) {
  const auto found = std::ranges::find(layers_, name, &Layer::name);
  return found == layers_.end() ? nullptr : &*found;
}

Rect Ground::add_layer(std::string_view name, std::span<const std::uint8_t> open) {
  Layer layer{std::string(name), std::vector<std::uint8_t>(lattice_.size()), {}, false};
  if (!open.empty()) {
    const std::uint8_t* next = open.data();
    lattice_.for_each_cell(lattice_.bounds(), [&](CellId id) {
      if (*next++ != 0) return;
      layer.blocks[id] = 1;
      layer.extent = hull(layer.extent, lattice_.cell(id));
    });
  }
  covers_.resize(lattice_.size());
  layers_.push_back(std::move(layer));
  return enable_layer(layers_.back(), true);
}

Rect Ground::edit_layer(Layer& layer, Rect area, bool open) {
  const std::uint8_t blocks = open ? 0 : 1;
  bool changed = false;
  lattice_.for_each_cell(area, [&](CellId id) {
    changed |= layer.blocks[id] != blocks;
    if (layer.enabled) covers_[id] = static_cast<std::uint8_t>(covers_[id] + blocks - layer.blocks[id]);
    layer.blocks[id] = blocks;
  });
  if (!open) layer.extent = hull(layer.extent, area);
  return changed && layer.enabled ? area : Rect{};
}

Rect Ground::enable_layer(Layer& layer, bool enabled) {
  if (layer.enabled == enabled) return {};
  layer.enabled = enabled;
  lattice_.for_each_cell(layer.extent, [&](CellId id) {
    covers_[id] =
        static_cast<std::uint8_t>(enabled ? covers_[id] + layer.blocks[id] : covers_[id] - layer.blocks[id]);
  });
  return layer.extent;
}

Rect Ground::remove_layer(Layer& layer) {
  const Rect changed = enable_layer(layer, false);
  layers_.erase(layers_.begin() + (&layer - layers_.data()));
  if (layers_.empty()) covers_ = std::vector<std::uint8_t>();
  return changed;
}

}  // namespace tileway::detail
