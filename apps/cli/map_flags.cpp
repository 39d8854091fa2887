#include "map_flags.hpp"

#include "flags.hpp"

namespace tileway::cli {
namespace {

double parse_cost(std::string_view flag, std::string_view value, std::string_view cost_text) {
  const auto cost = io::parse_cost(cost_text);
  if (!cost) refuse(flag, value, cost.error().message);
  return *cost;
}

}  // namespace

Map MapFiles::make_map() const {
  Map map = io::make_map(grid, legend).value();
  std::size_t number = map.layer_names().size();
  for (const io::Grid& layer : layers) io::add_layer(map, std::to_string(++number), layer, legend).value();
  return map;
}

Option MapFlags::file() {
  return {"MAP", &file_, "", "A text, CSV or Moving AI map"};
}

OptionGroup MapFlags::options() {
  return {"Map",
          {{"--cost", &costs_, "SYMBOL=NUMBER|wall", "What it costs to enter a symbol; may repeat"},
           {"--wall", &walls_, "SYMBOL", "A symbol that blocks; may repeat"},
           {"--others", &others_, "NUMBER|wall", "The cost of every symbol that no flag names"},
           {"--layer", &layers_, "FILE", "A grid whose #, 0 and --wall symbols block; may repeat"},
           {"--separator", &separator_, "NAME", "none, comma, semicolon, tab or space (default: detect)"}}};
}

io::Legend MapFlags::legend() const {
  io::Legend legend{.advice = io::Legend::Advice::flags};
  for (const std::string& symbol : walls_) legend.costs[symbol] = wall;
  for (const std::string& value : costs_) {
    const std::size_t equals = value.rfind('=');  // the last, since = may be the symbol
    if (equals == std::string::npos) refuse("--cost", value, "write SYMBOL=NUMBER or SYMBOL=wall");
    const double cost = parse_cost("--cost", value, value.substr(equals + 1));
    if (legend.costs.emplace(value.substr(0, equals), cost).first->second != cost) {
      refuse("--cost", value, "another flag gives this symbol a different cost; keep one");
    }
  }
  if (others_) legend.others = parse_cost("--others", *others_, *others_);
  return legend;
}

MapFiles MapFlags::read() const {
  using io::Separator;
  const io::ReadOptions options{parse_choice<Separator>("--separator", separator_.value_or("detect"),
                                                        {{"detect", Separator::detect},
                                                         {"none", Separator::none},
                                                         {"comma", Separator::comma},
                                                         {"semicolon", Separator::semicolon},
                                                         {"tab", Separator::tab},
                                                         {"space", Separator::space}})};
  MapFiles files{{}, {}, legend()};
  files.grid = io::read_grid(*file_, options).value();
  for (const std::string& layer : layers_) files.layers.push_back(io::read_grid(layer, options).value());
  return files;
}

}  // namespace tileway::cli
