#include "tileway/io/legend.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <span>

#include "core/errors.hpp"
#include "io/baked_reader.hpp"
#include "io/colours.hpp"
#include "io/file.hpp"
#include "io/terrain_codes.hpp"
#include "io/text.hpp"
#include "tileway/io/places.hpp"

namespace tileway::io {
namespace {

using detail::quote;
using tileway::detail::guarded;
using tileway::detail::invalid;
using tileway::detail::to_text;

std::optional<double> number_in(std::string_view symbol) {
  const auto number = detail::parse_number<double>(symbol);
  return number && !std::isnan(*number) ? number : std::nullopt;
}

/// Tiled's CSV export keeps the bits that flip a tile, and may print them as a negative number.
std::optional<double> unflipped_tile(double number) {
  if (!(number >= -0x1p31 && number < 0x1p32) || number != std::floor(number)) return std::nullopt;
  const auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
  const std::uint32_t id = bits & 0x0FFF'FFFFU;
  return id != bits && id < (1U << 20U) ? std::optional<double>(id) : std::nullopt;
}

/// The legend's own costs, looked up by spelling and then by numeric value.
class NamedCosts {
 public:
  NamedCosts(const Grid& grid, const Legend& legend) : grid_(&grid), by_spelling_(legend.costs) {
    for (const auto& [symbol, cost] : legend.costs) {
      if (const auto number = number_in(symbol)) by_value_.emplace(*number, cost);
      if (grid.format != Format::picture) continue;
      if (const auto colour = detail::colour_symbol(symbol)) by_spelling_.emplace(*colour, cost);
    }
    if (grid.format == Format::tiled || grid.format == Format::ldtk) add_other_cases(legend);
  }

  /// For one of the grid's symbols, or else the first of its names.
  std::optional<double> of(std::size_t symbol) const {
    auto cost = of_name(grid_->symbols[symbol]);
    if (grid_->meanings.empty()) return cost;
    for (const std::string& name : grid_->meanings[symbol].names) {
      if (!cost) cost = of_name(name);
    }
    return cost;
  }
  std::optional<double> of_number(double number) const {
    const auto found = by_value_.find(number);
    return found == by_value_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  /// A name that the map lacks stands for the same in another letter case, as with layers and objects.
  void add_other_cases(const Legend& legend) {
    std::set<std::string> names;
    for (const Meaning& meaning : grid_->meanings) names.insert(meaning.names.begin(), meaning.names.end());
    std::map<std::string, double> unused;
    for (const auto& [name, cost] : legend.costs) {
      if (!names.contains(name)) unused.emplace(detail::lower_case(name), cost);
    }
    for (const std::string& name : names) {
      const auto found = unused.find(detail::lower_case(name));
      if (found != unused.end()) by_spelling_.emplace(name, found->second);
    }
  }

  std::optional<double> of_name(const std::string& name) const {
    if (const auto found = by_spelling_.find(name); found != by_spelling_.end()) return found->second;
    const auto number = by_value_.empty() ? std::nullopt : number_in(name);
    if (!number) return std::nullopt;
    if (const auto cost = of_number(*number)) return cost;
    const auto tile = grid_->format == Format::text ? unflipped_tile(*number) : std::nullopt;
    return tile ? of_number(*tile) : std::nullopt;
  }

  const Grid* grid_;
  std::map<std::string, double> by_spelling_;
  std::map<double, double> by_value_;
};

bool is_written(const Grid& grid) {
  return grid.format == Format::text || grid.format == Format::moving_ai;
}

/// What a symbol costs when the legend does not say, which can depend on the grid's other symbols.
class DefaultCosts {
 public:
  DefaultCosts(const Grid& grid, const Legend& legend, const NamedCosts& named) : grid_(&grid) {
    bool only_bits = true;
    for (const std::string& symbol : grid.symbols) {
      const auto number = number_in(symbol);
      has_dot_ = has_dot_ || symbol == ".";
      has_number_ = has_number_ || number;
      only_bits = only_bits && (number == 0 || number == 1);
    }
    zero_is_floor_ = only_bits && named.of_number(1) == wall;
    if (grid.format == Format::ldtk) zero_is_floor_ = !legend.costs.empty();
    all_floor_ = grid.has_wall_rule;
    for (std::size_t at = 0; grid.format == Format::tiled && at < grid.symbols.size(); ++at)
      all_floor_ = all_floor_ || named.of(at);
  }

  std::optional<double> of(std::size_t symbol) const {
    if (!grid_->meanings.empty() && grid_->meanings[symbol].cost) return grid_->meanings[symbol].cost;
    if (is_written(*grid_)) return of_text(grid_->symbols[symbol]);
    const bool is_floor = all_floor_ || (zero_is_floor_ && grid_->symbols[symbol] == "0");
    return is_floor ? std::optional(1.0) : std::nullopt;
  }

 private:
  std::optional<double> of_text(std::string_view symbol) const {
    if (symbol == "." || symbol == "S" || symbol == "G") return 1;
    if (grid_->format == Format::moving_ai) {
      return symbol == "@" || symbol == "O" || symbol == "T" || symbol == "W" ? std::optional(wall)
                                                                              : std::nullopt;
    }
    if (symbol == "#" || detail::is_word(symbol, "wall")) return wall;
    // An empty field is floor in a sheet that marks only its walls, and a slip anywhere else.
    if (symbol == " " || (symbol.empty() && !has_dot_ && !has_number_)) return 1;
    const auto number = number_in(symbol);
    if (number == 0 && zero_is_floor_) return 1;
    return number > 0 && !(number == 1 && has_dot_) ? number : std::nullopt;
  }

  const Grid* grid_;
  bool all_floor_ = false;
  bool has_dot_ = false;
  bool has_number_ = false;
  bool zero_is_floor_ = false;
};

Result<> check_cost(double cost, const std::string& owner) {
  if (cost >= 0) return {};
  return invalid("the cost of " + owner + " is " + to_text(cost) + "; use a number from 0 up, or wall");
}

Result<> check_cells(const Grid& grid) {
  std::uint32_t greatest = 0;
  for (const std::uint32_t cell : grid.cells) greatest = std::max(greatest, cell);
  const bool sound = grid.width > 0 && grid.height > 0 &&
                     grid.cells.size() == std::uint64_t{1} * grid.width * grid.height &&
                     greatest < grid.symbols.size() &&
                     (grid.meanings.empty() || grid.meanings.size() == grid.symbols.size());
  if (sound) return {};
  return invalid("a grid needs width x height cells, each an index into its symbols");
}

/// A flag with its value, safe to paste into a shell.
std::string flag(std::string_view name, std::string_view value) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.=_-";
  std::string text = std::string(name) + (value.starts_with('-') ? "=" : " ");
  if (!value.empty() && value.find_first_not_of(plain) == std::string_view::npos) return text.append(value);
  text += '\'';
  for (const char c : value) text += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return text + '\'';
}

std::string hints_text(const Grid& grid, Legend::Advice advice) {
  std::string text;
  for (const Hint& hint : std::span(grid.hints).first(std::min<std::size_t>(grid.hints.size(), 8))) {
    std::string key = hint.flag;
    std::ranges::replace(key, '-', '_');
    text += text.empty() ? "" : ", ";
    text += advice == Legend::Advice::flags ? flag_text(hint)
                                            : key + ": " + (hint.value.empty() ? "true" : quote(hint.value));
  }
  return text;
}

Error unknown_symbols(const Grid& grid, const std::vector<std::uint32_t>& unknown, Legend::Advice advice) {
  const bool from_editor = grid.format == Format::tiled || grid.format == Format::ldtk;
  if (from_editor && unknown.size() == grid.symbols.size() && !grid.hints.empty()) {
    return detail::file_error(
        grid.source, 0,
        "the file does not say what a wall is, and walls are never guessed. Give a rule, such as " +
            hints_text(grid, advice) + "; `tileway info` lists them all");
  }
  constexpr std::size_t most_listed = 12;
  const auto first = static_cast<int>(std::ranges::find(grid.cells, unknown.front()) - grid.cells.begin());
  const Cell cell{first % grid.width, first / grid.width};

  std::string cause = "no cost is known for ";
  for (std::size_t at = 0; at < std::min(unknown.size(), most_listed); ++at) {
    const std::string& symbol = grid.symbols[unknown[at]];
    cause += (at == 0 ? "" : ", ") + (symbol.empty() ? "an empty cell" : quote(symbol));
    if (from_editor && !grid.meanings.empty() && !grid.meanings[unknown[at]].names.empty())
      cause += " (" + quote(grid.meanings[unknown[at]].names.back()) + ")";
    if (at == 0) cause += " at " + to_text(editor_cell(grid, cell));
  }
  if (unknown.size() > most_listed) cause += " and " + std::to_string(unknown.size() - most_listed) + " more";

  const std::string example = grid.symbols[unknown.front()].substr(0, 200);
  cause += ", and walls are never guessed. Name each, as in ";
  if (advice == Legend::Advice::flags) {
    cause += flag("--wall", example) + " or " + flag("--cost", example + "=1") +
             ", or cover every unnamed symbol with --others NUMBER|wall";
  } else {
    cause += "costs: {" + quote(example) + ": wall} or {" + quote(example) + ": 1}";
  }
  if (grid.format == Format::picture)
    cause += ". To go by brightness, use one of " + hints_text(grid, advice);
  std::string with_point = example;
  std::ranges::replace(with_point, ',', '.');
  if (with_point != example && number_in(with_point)) {
    cause += ". If it is a number, write it with a decimal point and no commas";
  } else if (cell.y == 0 && grid.format == Format::text && example.size() > 1 && !number_in(example)) {
    cause += ". If this line is a title, remove it";
  }
  return detail::file_error(grid.source, grid.first_line == 0 ? 0 : grid.first_line + cell.y, cause);
}

/// Each cell's entry in a table that has one for each symbol.
template <class Value>
std::vector<Value> per_cell(const Grid& grid, const std::vector<Value>& per_symbol) {
  std::vector<Value> values(grid.cells.size());
  std::ranges::transform(grid.cells, values.begin(),
                         [&](std::uint32_t symbol) { return per_symbol[symbol]; });
  return values;
}

}  // namespace

Result<double> parse_cost(std::string_view text) {
  text = detail::trimmed(text);
  if (detail::is_word(text, "wall")) return wall;
  if (const auto number = number_in(text); number >= 0) return std::abs(*number);  // no -0
  return invalid(quote(text) + " is no cost; use a number from 0 up, or wall");
}

std::string flag_text(const Hint& hint) {
  return hint.value.empty() ? "--" + hint.flag : flag("--" + hint.flag, hint.value);
}

Result<std::vector<std::optional<double>>> known_costs(const Grid& grid, const Legend& legend) {
  return guarded([&]() -> Result<std::vector<std::optional<double>>> {
    TILEWAY_TRY(check_cells(grid));
    for (const auto& [symbol, cost] : legend.costs) TILEWAY_TRY(check_cost(cost, quote(symbol)));
    TILEWAY_TRY(check_cost(legend.others.value_or(0), "the other symbols"));

    const NamedCosts named(grid, legend);
    const DefaultCosts defaults(grid, legend, named);
    // In an editor's file, a cost comes from a rule that the user gave, so it is no default.
    const bool ruled = grid.has_wall_rule || (grid.format == Format::ldtk && !grid.baked);
    std::vector<std::optional<double>> costs;
    for (std::size_t symbol = 0; symbol < grid.symbols.size(); ++symbol) {
      auto cost = named.of(symbol);
      if (!cost && ruled && !grid.meanings.empty()) cost = grid.meanings[symbol].cost;
      if (!cost) cost = legend.others ? legend.others : defaults.of(symbol);
      costs.push_back(cost);
    }
    return costs;
  });
}

Result<std::vector<double>> symbol_costs(const Grid& grid, const Legend& legend) {
  return guarded([&]() -> Result<std::vector<double>> {
    const auto known = known_costs(grid, legend);
    TILEWAY_TRY(known);
    std::vector<double> costs;
    std::vector<std::uint32_t> unknown;
    for (const std::optional<double> cost : *known) {
      if (!cost) unknown.push_back(static_cast<std::uint32_t>(costs.size()));
      costs.push_back(cost.value_or(wall));
    }
    if (!unknown.empty()) return unknown_symbols(grid, unknown, legend.advice);
    return costs;
  });
}

Result<Map> make_map(const Grid& grid, const Legend& legend) {
  return guarded([&]() -> Result<Map> {
    const auto costs = symbol_costs(grid, legend);
    TILEWAY_TRY(costs);
    if (grid.baked) return detail::repriced_baked_map(grid, *costs);
    const detail::TerrainCodes code_of(grid);
    if (!code_of.exist()) {
      return Map::from_costs(grid.width, grid.height, per_cell(grid, *costs), Zero::is_free, grid.layout);
    }
    std::vector<Terrain> codes;
    CostTable table;
    for (const double cost : *costs) {
      codes.push_back(code_of[codes.size()]);
      table[codes.back()] = cost;
    }
    return Map::from_terrain(grid.width, grid.height, per_cell(grid, codes), table, grid.layout);
  });
}

Result<Map> read_map(const std::filesystem::path& file, const Legend& legend, const ReadOptions& options) {
  const auto grid = read_grid(file, options);
  TILEWAY_TRY(grid);
  return make_map(*grid, legend);
}

Result<> add_layer(Map& map, std::string_view name, const Grid& layer, const Legend& legend) {
  return guarded([&]() -> Result<> {
    TILEWAY_TRY(check_cells(layer));
    if (layer.width != map.width() || layer.height != map.height()) {
      return detail::file_error(layer.source, 0,
                                "this layer is " + detail::size_text(layer.width, layer.height) +
                                    " but the map is " + detail::size_text(map.width(), map.height()) +
                                    "; make them the same size");
    }
    std::vector<std::uint8_t> open;
    if (is_written(layer)) {
      const NamedCosts named(layer, legend);
      const DefaultCosts defaults(layer, legend, named);
      for (const std::string& symbol : layer.symbols) {
        const bool blocks = symbol == "#" || number_in(symbol) == 0 || detail::is_word(symbol, "false") ||
                            named.of(open.size()) == wall || defaults.of(open.size()) == wall;
        open.push_back(blocks ? 0 : 1);
      }
    } else {
      const auto costs = symbol_costs(layer, {legend.costs, std::nullopt, legend.advice});
      TILEWAY_TRY(costs);
      for (const double cost : *costs) open.push_back(cost == wall ? 0 : 1);
    }
    return map.add_layer(name, per_cell(layer, open));
  });
}

}  // namespace tileway::io
