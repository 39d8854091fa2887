// A level's layers and objects as one grid. A cell's symbol is the pile of tiles on it, such as "40/17".
// The cost that an object or a whole layer gives a cell lies in the pile too: "cost=5/17".
#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "io/cell_budget.hpp"
#include "io/memo.hpp"
#include "io/text.hpp"
#include "io/tiling.hpp"
#include "io/wall_rules.hpp"
#include "tileway/io/map_file.hpp"

namespace tileway::io {
namespace detail {
namespace {

/// Numbers each distinct pile of tiles.
class Piles {
 public:
  static constexpr std::uint32_t bare = 0;
  static constexpr std::uint32_t blocked = 1;

  Piles(const MapFile& file, const ReadOptions& options) : file_(&file), options_(&options) {}

  /// Readies on() for the values of this layer.
  void begin(const Layer& layer, LayerRole role) {
    layer_ = &layer;
    role_ = role;
    memo_ = role == LayerRole::walls ? &of_walls_ : &of_symbols_;
    if (role == LayerRole::walls || file_->format == Format::tiled) return;
    of_symbols_ = {};
    ++symbol_layers_;
  }

  std::uint32_t on(std::uint32_t pile, std::uint32_t value) {
    return memo_->get(std::uint64_t{pile} << 32U | value, [&] { return add(pile, value); });
  }

  /// A number for a cost, which priced() takes.
  std::uint32_t price(double cost) {
    const auto [entry, is_new] = price_numbers_.emplace(cost, static_cast<std::uint32_t>(prices_.size()));
    if (is_new) prices_.push_back(cost);
    return entry->second;
  }

  /// The pile with a cost laid on it, in place of any that is on top.
  std::uint32_t priced(std::uint32_t pile, std::uint32_t price) {
    if (pile == blocked) return blocked;
    if (piles_[pile].is_price()) pile = piles_[pile].below;
    return of_prices_.get(std::uint64_t{pile} << 32U | price, [&] { return push({pile, price}); });
  }

  /// Replaces the piles in the grid's cells with symbols.
  void name_in(Grid& grid) const {
    constexpr std::uint32_t unnamed = ~0U;
    std::vector<std::uint32_t> symbols(piles_.size(), unnamed);
    for (std::uint32_t& cell : grid.cells) {
      if (symbols[cell] == unnamed) [[unlikely]] {
        symbols[cell] = static_cast<std::uint32_t>(grid.symbols.size());
        add_symbol(grid, cell);
      }
      cell = symbols[cell];
    }
  }

 private:
  struct Pile {
    std::uint32_t below = bare;
    std::uint32_t value = 0;
    const Tile* tile = nullptr;
    const Layer* layer = nullptr;
    std::size_t depth = 0;

    [[nodiscard]] bool is_price() const { return depth > 0 && layer == nullptr; }
  };

  std::uint32_t add(std::uint32_t below, std::uint32_t value) {
    if (value == 0 || below == blocked) return below;
    const auto& tiles = file_->format == Format::tiled ? file_->tiles : layer_->value_names;
    const auto found = tiles.find(value);
    const Tile* const tile = found == tiles.end() ? nullptr : &found->second;
    if (role_ == LayerRole::walls || (tile != nullptr && blocks(*tile, *options_))) return blocked;
    return push({below, value, tile, layer_});
  }

  std::uint32_t push(Pile pile) {
    pile.depth = piles_[pile.below].depth + 1;
    piles_.push_back(pile);
    tiles_in_piles_ += pile.depth;
    if (tiles_in_piles_ > limits::piled_tiles) {
      fail(file_->source,
           "its layers pile up tiles in too many ways, past the limit of " +
               std::to_string(limits::piled_tiles) + " tiles; choose fewer with --tiles",
           ErrorCode::too_large);
    }
    return static_cast<std::uint32_t>(piles_.size() - 1);
  }

  void add_symbol(Grid& grid, std::uint32_t top) const {
    if (top == bare || top == blocked) {
      grid.symbols.emplace_back(top == bare ? "0" : "#");
      grid.meanings.push_back(top == bare ? Meaning{{"empty"}} : Meaning{{}, wall});
      return;
    }
    std::string& symbol = grid.symbols.emplace_back();
    Meaning& meaning = grid.meanings.emplace_back();
    if (piles_[top].is_price() && piles_[top].below == bare) meaning.names = {"0", "empty"};
    for (std::uint32_t at = top; at != bare; at = piles_[at].below) {
      const Pile& pile = piles_[at];
      if (at != top) symbol += '/';
      if (pile.is_price()) {
        symbol += "cost=" + tileway::detail::to_text(prices_[pile.value]);
        if (!meaning.cost) meaning.cost = prices_[pile.value];
        continue;
      }
      const std::string number = std::to_string(pile.value);
      const std::string name = symbol_layers_ > 1 ? pile.layer->name + ":" + number : number;
      symbol += name;
      if (piles_[top].depth > 1) meaning.names.push_back(name);
      if (name != number) meaning.names.push_back(number);
      if (pile.tile == nullptr) continue;
      if (!pile.tile->kind.empty()) meaning.names.push_back(pile.tile->kind);
      if (!meaning.cost)
        meaning.cost = cost_of(pile.tile->properties, *options_, file_->source + ": tile " + number);
    }
  }

  const MapFile* file_;
  const ReadOptions* options_;
  const Layer* layer_ = nullptr;
  LayerRole role_ = LayerRole::none;
  std::size_t symbol_layers_ = 0;  // counted for LDtk, whose values belong to their layer
  Memo of_symbols_;
  Memo of_walls_;
  Memo of_prices_;
  Memo* memo_ = nullptr;
  std::vector<Pile> piles_ = std::vector<Pile>(2);
  std::size_t tiles_in_piles_ = 0;
  std::vector<double> prices_;
  std::map<double, std::uint32_t> price_numbers_;
};

/// Where the grid lies among the editor's cells and pixels.
struct GridFrame {
  Rect area;
  Tiling tiling;
  Point pixel_origin;
};

GridFrame frame_of(const MapFile& file, const Level& level, std::span<const LayerRole> roles) {
  if (file.format == Format::tiled) {
    if (level.area.width == 0) fail(file.source, "this infinite map has no tiles, and so no size");
    return {level.area, file.tiling, {}};
  }
  const Layer* base = nullptr;
  for (std::size_t at = 0; at < roles.size(); ++at) {
    const Layer& layer = level.layers[at];
    if (roles[at] == LayerRole::none || layer.values.empty()) continue;
    if (base == nullptr) base = &layer;
    if (layer.width != base->width || layer.height != base->height) {
      fail(file.source, "the layers " + listed({base->name, layer.name}) +
                            " have cells of different sizes; use layers of one size");
    }
  }
  if (base == nullptr)
    fail(file.source, "it has no IntGrid layer; choose a layer of tiles with --wall-layer NAME");
  const double side = base->cell_pixels;
  return {{0, 0, base->width, base->height},
          {.cell = {side, side}},
          {static_cast<double>(base->origin.x), static_cast<double>(base->origin.y)}};
}

/// `on` gives the pile that a value makes on another.
void pile_up(Grid& grid, Layer& layer, const auto& on) {
  const std::size_t count = static_cast<std::size_t>(grid.width) * grid.height;
  if (grid.cells.empty() && layer.values.size() == count) {
    grid.cells = std::move(layer.values);
    for (std::uint32_t& cell : grid.cells) cell = on(Piles::bare, cell);
    return;
  }
  grid.cells.resize(count);
  const Cell corner = grid.format == Format::tiled
                          ? Cell{layer.origin.x - grid.origin.x, layer.origin.y - grid.origin.y}
                          : Cell{};
  const std::uint32_t* value = layer.values.data();
  for (int y = corner.y; y < corner.y + layer.height; ++y) {
    const std::size_t first = static_cast<std::size_t>(y) * grid.width + corner.x;
    for (std::uint32_t& cell : std::span(grid.cells).subspan(first, layer.width)) cell = on(cell, *value++);
  }
}

std::optional<double> cost_of_layer(const Layer& layer, const ReadOptions& options, const Grid& grid) {
  return cost_of(layer.properties, options, grid.source + ": layer " + quote(layer.name));
}

void add_tiles(Grid& grid, Layer& layer, Piles& piles, const ReadOptions& options) {
  const std::optional<double> cost = cost_of_layer(layer, options, grid);
  if (!cost) return pile_up(grid, layer, [&](auto pile, auto value) { return piles.on(pile, value); });
  const std::uint32_t price = piles.price(*cost);
  pile_up(grid, layer, [&](auto pile, auto value) {
    return value == 0 ? pile : piles.on(piles.priced(pile, price), value);
  });
}

std::optional<double> cost_of_object(const Object& object, const Level& level, const ReadOptions& options,
                                     const Grid& grid) {
  if (options.cost_property.empty()) return std::nullopt;
  const auto own = cost_of(object.properties, options, grid.source + ": object " + quote(object.marker.id));
  if (own || object.layer >= level.layers.size()) return own;
  return cost_of_layer(level.layers[object.layer], options, grid);
}

void add_objects(Grid& grid, Level& level, Piles& piles, const GridFrame& frame,
                 std::span<const LayerRole> roles, const ReadOptions& options) {
  std::int64_t work = limits::object_steps_per_cell * std::max<std::int64_t>(std::ssize(grid.cells), 1 << 18);
  const auto to_grid = [&](Cell cell) { return Cell{cell.x - frame.area.x, cell.y - frame.area.y}; };
  const auto shift = [&](Point& point) {
    point = {point.x - frame.pixel_origin.x, point.y - frame.pixel_origin.y};
  };
  for (Object& object : level.objects) {
    shift(object.position);
    std::ranges::for_each(object.outline, shift);
    const bool is_wall =
        (object.layer < roles.size() && roles[object.layer] == LayerRole::walls) || blocks(object, options);
    const std::optional<double> cost = is_wall ? wall : cost_of_object(object, level, options, grid);
    const std::uint32_t price = cost ? piles.price(*cost) : 0;
    const auto cover = [&](Cell cell) {
      std::uint32_t& pile =
          grid.cells[static_cast<std::size_t>(to_grid(cell).y) * grid.width + to_grid(cell).x];
      pile = is_wall ? Piles::blocked : piles.priced(pile, price);
    };
    if (cost && !for_each_overlapped(frame.tiling, object, frame.area, work, cover))
      fail(grid.source,
           "its objects cover the map too many times over, past the limit of about " +
               std::to_string(limits::object_steps_per_cell / 4) + "; use fewer or smaller ones",
           ErrorCode::too_large);
    object.marker.cell = to_grid(cell_under(frame.tiling, object.position));
    grid.markers.push_back(std::move(object.marker));
  }
}

/// A caller may have changed the level since it was read.
void check_fits(const Layer& layer, const GridFrame& frame, const MapFile& file) {
  const Cell first = file.format == Format::tiled ? layer.origin : Cell{};
  if (std::cmp_not_equal(layer.values.size(), std::int64_t{layer.width} * layer.height) || layer.width < 1 ||
      !frame.area.contains(first) ||
      !frame.area.contains({first.x + layer.width - 1, first.y + layer.height - 1}))
    fail(file.source, "the layer " + quote(layer.name) + " does not fit its level",
         ErrorCode::invalid_argument);
}

Grid flatten(const MapFile& file, Level& level, const ReadOptions& options) {
  const std::vector<LayerRole> roles = layer_roles(file, level, options);
  const GridFrame frame = frame_of(file, level, roles);
  const std::size_t count = CellBudget(options).take(frame.area.width, frame.area.height, file.source);

  Grid grid{file.source, file.format, 0, frame.area.width, frame.area.height, {}, {}};
  grid.other_files = file.other_files;
  grid.origin = {frame.area.x, frame.area.y};
  grid.layout = layout_from(frame.tiling.layout, grid.origin);
  if (file.format == Format::ldtk) grid.cell_pixels = static_cast<int>(frame.tiling.cell.x);
  grid.has_wall_rule = has_wall_rule(file.format, options);
  if (!grid.has_wall_rule) grid.hints = hints_for(file, level);

  Piles piles(file, options);
  for (std::size_t at = 0; at < roles.size(); ++at) {
    Layer& layer = level.layers[at];
    if (roles[at] == LayerRole::none || layer.values.empty()) continue;
    check_fits(layer, frame, file);
    piles.begin(layer, roles[at]);
    add_tiles(grid, layer, piles, options);
  }
  grid.cells.resize(count);
  add_objects(grid, level, piles, frame, roles, options);
  piles.name_in(grid);
  return grid;
}

}  // namespace
}  // namespace detail

Result<Grid> make_grid(const MapFile& file, Level level, const ReadOptions& options) {
  return detail::catching([&]() -> Result<Grid> {
    Grid grid = level.grid ? std::move(*level.grid) : detail::flatten(file, level, options);
    grid.level = std::move(level.name);
    return grid;
  });
}

}  // namespace tileway::io
