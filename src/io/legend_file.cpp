#include "tileway/io/legend_file.hpp"

#include <map>
#include <string>
#include <utility>

#include "io/legend_fields.hpp"
#include "io/text.hpp"

namespace tileway::io {
namespace detail {
namespace {

constexpr std::size_t most_names = 65'536;

void add_costs(const Fields& fields, Legend& legend) {
  if (const YAML::Node* others = fields.find("others"))
    legend.others = checked(parse_cost(text_of(*others, "`others`")), *others);
  std::map<std::string, double> given;
  const auto add = [&](const YAML::Node& symbol, const std::string& what, double cost) {
    if (!given.emplace(text_of(symbol, what), cost).second)
      refuse(symbol, "the symbol " + quote(symbol.Scalar()) + " has two costs; keep one");
    legend.costs[symbol.Scalar()] = cost;
  };
  for (const YAML::Node& symbol : fields.list("wall", most_names)) add(symbol, "a symbol in `wall`", wall);
  const YAML::Node* costs = fields.find("costs");
  if (costs == nullptr) return;
  if (!costs->IsMap()) refuse(*costs, "`costs` must pair symbols with costs, as in {'.': 1, '#': wall}");
  for (const auto& pair : *costs) {
    const std::string symbol = text_of(pair.first, "a symbol in `costs`");
    if (!pair.second.IsScalar()) refuse(pair.first, "give " + quote(symbol) + " a number or `wall`");
    add(pair.first, "a symbol in `costs`", checked(parse_cost(pair.second.Scalar()), pair.second));
  }
}

}  // namespace

std::vector<std::string_view> with_legend_keys(std::vector<std::string_view> keys) {
  keys.insert(keys.end(),
              {"costs", "wall", "others", "separator", "level", "tiles", "wall_layer", "wall_property",
               "wall_object", "wall_shapes", "cost_property", "portal_entity", "pixels", "trust_thresholds"});
  return keys;
}

void add_legend_fields(const Fields& fields, LegendFile& rules) {
  for (const std::string_view key : with_legend_keys({})) {
    if (key == "costs" || !fields.is_empty(std::string(key))) continue;
    refuse(fields.node(),
           "`" + std::string(key) +
               "` has no value; give one, in quotes if it is ~ or begins with #, or remove the key");
  }
  add_costs(fields, rules.legend);
  ReadOptions& options = rules.options;
  for (const auto& [key, names] : {std::pair{"tiles", &options.tile_layers},
                                   {"wall_layer", &options.wall_layers},
                                   {"wall_property", &options.wall_properties},
                                   {"wall_object", &options.wall_objects},
                                   {"portal_entity", &options.portal_entities}}) {
    for (const YAML::Node& name : fields.list(key, most_names)) names->push_back(text_of(name, "a name"));
  }
  for (const auto& [key, name] :
       {std::pair{"level", &options.level}, {"cost_property", &options.cost_property}}) {
    if (const YAML::Node* value = fields.find(key)) *name = text_of(*value, "a name");
  }
  for (const auto& [key, flag] :
       {std::pair{"wall_shapes", &options.wall_shapes}, {"trust_thresholds", &options.trust_thresholds}}) {
    if (fields.find(key) != nullptr) *flag = fields.flag(key);
  }
  if (const auto choice =
          fields.choice("separator", {"detect", "none", "comma", "semicolon", "tab", "space"}))
    options.separator = static_cast<Separator>(*choice);
  if (const auto choice = fields.choice("pixels", {"detect", "maze", "grey"}))
    options.pixels = static_cast<Pixels>(*choice);
}

}  // namespace detail

Result<LegendFile> parse_legend(std::string_view bytes, std::string_view source) {
  return detail::catching([&]() -> Result<LegendFile> {
    LegendFile rules;
    detail::read_yaml(bytes, source, "legend", [&](const YAML::Node& root) {
      detail::add_legend_fields({root, "a legend", detail::with_legend_keys({})}, rules);
    });
    return rules;
  });
}

Result<LegendFile> read_legend(const std::filesystem::path& file) {
  return detail::catching([&] { return parse_legend(detail::must(detail::read_file(file)), file.string()); });
}

}  // namespace tileway::io
