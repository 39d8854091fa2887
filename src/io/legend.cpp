#include "tileway/io/legend.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "core/errors.hpp"
#include "io/baked_reader.hpp"
#include "io/file.hpp"
#include "io/terrain_codes.hpp"
#include "io/text.hpp"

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

/// The legend's own costs, looked up by spelling and then by numeric value.
class NamedCosts {
 public:
  explicit NamedCosts(const Legend& legend) : by_spelling_(&legend.costs) {
    for (const auto& [symbol, cost] : legend.costs) {
      if (const auto number = number_in(symbol)) by_value_.emplace(*number, cost);
    }
  }

  std::optional<double> of(const std::string& symbol) const {
    if (const auto found = by_spelling_->find(symbol); found != by_spelling_->end()) return found->second;
    const auto number = by_value_.empty() ? std::nullopt : number_in(symbol);
    return number ? of_number(*number) : std::nullopt;
  }
  std::optional<double> of_number(double number) const {
    const auto found = by_value_.find(number);
    return found == by_value_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  const std::map<std::string, double>* by_spelling_;
  std::map<double, double> by_value_;
};

/// What a symbol costs when the legend does not say, which can depend on the grid's other symbols.
class DefaultCosts {
 public:
  DefaultCosts(const Grid& grid, const NamedCosts& named) : format_(grid.format) {
    bool only_bits = true;
    for (const std::string& symbol : grid.symbols) {
      const auto number = number_in(symbol);
      has_dot_ = has_dot_ || symbol == ".";
      has_number_ = has_number_ || number;
      only_bits = only_bits && (number == 0 || number == 1);
    }
    zero_is_floor_ = only_bits && named.of_number(1) == wall;
  }

  std::optional<double> of(std::string_view symbol) const {
    if (symbol == "." || symbol == "S" || symbol == "G") return 1;
    if (format_ == Format::moving_ai) {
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

 private:
  Format format_;
  bool has_dot_ = false;
  bool has_number_ = false;
  bool zero_is_floor_ = false;
};

Result<> check_cost(double cost, const std::string& owner) {
  if (cost >= 0) return {};
  return invalid("the cost of " + owner + " is " + to_text(cost) + "; use a number from 0 up, or wall");
}

Result<> check_cells(const Grid& grid) {
  const auto has_symbol = [&](std::uint32_t cell) { return cell < grid.symbols.size(); };
  const bool sound = grid.width > 0 && grid.height > 0 &&
                     grid.cells.size() == std::uint64_t{1} * grid.width * grid.height &&
                     std::ranges::all_of(grid.cells, has_symbol);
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

Error unknown_symbols(const Grid& grid, const std::vector<std::uint32_t>& unknown, Legend::Advice advice) {
  constexpr std::size_t most_listed = 12;
  const auto first = static_cast<int>(std::ranges::find(grid.cells, unknown.front()) - grid.cells.begin());
  const Cell cell{first % grid.width, first / grid.width};

  std::string cause = "no cost is known for ";
  for (std::size_t at = 0; at < std::min(unknown.size(), most_listed); ++at) {
    const std::string& symbol = grid.symbols[unknown[at]];
    cause += (at == 0 ? "" : ", ") + (symbol.empty() ? "an empty cell" : quote(symbol));
    if (at == 0) cause += " at " + to_text(cell);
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
  if (cell.y == 0 && grid.format == Format::text && example.size() > 1 && !number_in(example)) {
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

Result<std::vector<double>> symbol_costs(const Grid& grid, const Legend& legend) {
  return guarded([&]() -> Result<std::vector<double>> {
    TILEWAY_TRY(check_cells(grid));
    for (const auto& [symbol, cost] : legend.costs) TILEWAY_TRY(check_cost(cost, quote(symbol)));
    TILEWAY_TRY(check_cost(legend.others.value_or(0), "the other symbols"));

    const NamedCosts named(legend);
    const DefaultCosts defaults(grid, named);
    std::vector<double> costs;
    std::vector<std::uint32_t> unknown;
    for (const std::string& symbol : grid.symbols) {
      auto cost = named.of(symbol);
      if (!cost && !legend.others && costs.size() < grid.meanings.size())
        cost = grid.meanings[costs.size()].cost;
      if (!cost) cost = legend.others ? legend.others : defaults.of(symbol);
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
    if (!detail::has_terrain_codes(grid)) {
      return Map::from_costs(grid.width, grid.height, per_cell(grid, *costs), Zero::is_free, grid.layout);
    }
    std::vector<Terrain> codes;
    CostTable table;
    for (const double cost : *costs) {
      codes.push_back(detail::terrain_code(grid, codes.size()));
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
    const NamedCosts named(legend);
    const DefaultCosts defaults(layer, named);
    std::vector<std::uint8_t> open;
    for (const std::string& symbol : layer.symbols) {
      const bool blocks = symbol == "#" || number_in(symbol) == 0 || detail::is_word(symbol, "false") ||
                          named.of(symbol) == wall || defaults.of(symbol) == wall;
      open.push_back(blocks ? 0 : 1);
    }
    return map.add_layer(name, per_cell(layer, open));
  });
}

}  // namespace tileway::io
