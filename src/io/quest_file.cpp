#include "tileway/io/quest_file.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "io/legend_fields.hpp"
#include "io/text.hpp"
#include "io/world_levels.hpp"
#include "tileway/io/places.hpp"
#include "tileway/limits.hpp"

namespace tileway::io {
namespace {

using detail::checked;
using detail::Fields;
using detail::is_word;
using detail::number_of;
using detail::quote;
using detail::refuse;
using detail::text_of;
using detail::whole_number_of;
using YAML::Node;

World world_of(const Fields& top) {
  Mover mover;
  mover.turns.fewest = top.flag("fewest_turns");
  if (const Node* moves = top.find("moves")) {
    const int count = whole_number_of(*moves, "`moves`");
    if (count != 4 && count != 8) refuse(*moves, "`moves` must be 4 or 8");
    mover.moves = static_cast<Moves>(count);
  }
  mover.corners = static_cast<Corners>(top.choice("corners", {"never", "one", "always"}).value_or(0));
  const Node* diagonal = top.find("diagonal");
  if (diagonal != nullptr) mover.diagonal = number_of(*diagonal, "`diagonal`");
  return checked(World::create(mover), diagonal != nullptr ? *diagonal : Node());
}

/// A number of cells, or of metres as in `0.2m`.
double length_of(const Node& node, const std::string& what, const std::vector<Grid>& grids) {
  std::string_view text = node.Scalar();
  if (!text.ends_with('m')) return number_of(node, what);
  text.remove_suffix(1);
  const auto metres = detail::parse_number<double>(detail::trimmed(text));
  if (!metres) return number_of(node, what);
  const auto resolution = [](const Grid& grid) { return grid.pose ? grid.pose->resolution : 0; };
  if (grids.empty() || !grids.front().pose ||
      std::ranges::adjacent_find(grids, std::not_equal_to{}, resolution) != grids.end())
    refuse(node, "metres need ROS maps of one resolution; give " + what + " as a number of cells");
  return std::round(*metres / resolution(grids.front()) * 1e9) / 1e9;  // 0.15 / 0.05 is a hair under 3
}

/// Gives the mover its size, radius and clearance. Returns the last of those that the file has.
const Node* read_body(const Fields& top, const std::vector<Grid>& grids, Mover& mover) {
  const Node* size = top.find("size");
  if (size != nullptr) mover.size = whole_number_of(*size, "`size`");
  const Node* radius = top.find("radius");
  if (radius != nullptr) mover.radius = length_of(*radius, "`radius`", grids);
  const Node* clearance = top.find("clearance");
  if (clearance == nullptr) return radius != nullptr ? radius : size;
  const Fields fields(*clearance, "`clearance`", {"distance", "cost"});
  mover.clearance = {length_of(fields.need("distance"), "`distance`", grids),
                     number_of(fields.need("cost"), "`cost`")};
  return clearance;
}

class QuestReader {
 public:
  QuestReader(const Node& root, std::filesystem::path path)
      : top_(root, "a quest",
             detail::with_legend_keys({"moves", "corners", "diagonal", "fewest_turns", "size", "radius",
                                       "clearance", "maps", "world", "portals", "start", "end", "objectives",
                                       "doors", "legend"})),
        path_(std::move(path)),
        file_{world_of(top_)} {}

  QuestFile read() && {
    const LegendFile rules = rules_in(top_, {});
    const Node* world = top_.find("world");
    const auto level_portals = world != nullptr ? read_levels(*world, rules) : detail::LevelPortals{};
    if (world == nullptr || top_.find("maps") != nullptr) read_maps(rules);
    give_body(level_portals);
    for (const Node& portal : top_.list("portals", limits::world_portals)) read_portal(portal);
    for (const Portal& portal : level_portals.all) checked(file_.world.add_portal(portal), *world);
    file_.quest.start = place(top_.need("start"), "`start`");
    if (const Node* end = top_.find("end")) {
      const bool home =
          end->IsScalar() && (is_word(end->Scalar(), "start") || is_word(end->Scalar(), "home"));
      file_.quest.end = home ? file_.quest.start : place(*end, "`end`");
    }
    for (const Node& objective : top_.list("objectives", limits::quest_objectives)) read_objective(objective);
    for (const Node& door : top_.list("doors", limits::quest_doors)) {
      const Fields fields(door, "a door", {"at", "needs"});
      file_.quest.doors.push_back(
          {place(fields.need("at"), "`at`"), mention(fields.need("needs"), "`needs`")});
    }
    for (const Node& name : mentions_) {
      if (names_.contains(name.Scalar())) continue;
      refuse(name, "no objective is named " + quote(name.Scalar()) + "; correct the name or add it");
    }
    if (!file_.grids.empty())
      std::ranges::copy(legends_.list(), std::back_inserter(file_.grids.front().other_files));
    return std::move(file_);
  }

 private:
  /// `rules` with the legend file that the fields name laid over them, and then the fields themselves.
  [[nodiscard]] LegendFile rules_in(const Fields& fields, LegendFile rules) {
    if (const Node* legend = fields.find("legend")) {
      const detail::SideFile file(path_, text_of(*legend, "`legend`"));
      legends_.add(path_, legend->Scalar());
      detail::read_yaml(checked(file.read("legend", ""), *legend), file.path().string(), "legend",
                        [&](const Node& root) {
                          detail::add_legend_fields({root, "a legend", detail::with_legend_keys({})}, rules);
                        });
    }
    detail::add_legend_fields(fields, rules);
    return rules;
  }

  struct Source {
    std::string name;
    std::string bytes;
    LegendFile rules;
  };

  /// `entry` is a file's name, or a `file` with rules of its own.
  [[nodiscard]] Source source_of(const Node& entry, const LegendFile& rules) {
    std::optional<Fields> fields;
    if (entry.IsMap()) fields.emplace(entry, "a map", detail::with_legend_keys({"file", "legend"}));
    const Node& name = fields ? fields->need("file") : entry;
    const detail::SideFile file(path_, text_of(name, "a file's name"));
    return {file.path().string(), checked(file.read("map", ""), name),
            fields ? rules_in(*fields, rules) : rules};
  }

  detail::LevelPortals read_levels(const Node& entry, const LegendFile& shared) {
    const auto [name, bytes, rules] = source_of(entry, shared);
    return detail::add_levels(file_.world, file_.grids,
                              checked(parse_map_file(bytes, name, rules.options), entry), rules.legend,
                              rules.options);
  }

  void read_maps(const LegendFile& shared) {
    const Node& maps = top_.need("maps");
    if (!maps.IsMap()) refuse(maps, "`maps` must pair names with files, as in {town: town.txt}");
    for (const auto& pair : maps) {
      const std::string name = text_of(pair.first, "a map's name");
      if (!pair.second.IsScalar() && !pair.second.IsMap())
        refuse(pair.first, "give the map " + quote(name) + " a file name");
      const auto [source, bytes, rules] = source_of(pair.second, shared);
      Grid grid = checked(parse_grid(bytes, source, rules.options), pair.second);
      checked(file_.world.add_map(name, checked(make_map(grid, rules.legend), pair.second)), pair.first);
      file_.grids.push_back(std::move(grid));
    }
  }

  /// Metres depend on the maps, so a unit with a body gets a new world once they are read.
  void give_body(const detail::LevelPortals& level_portals) {
    Mover mover = file_.world.mover();
    const Node* key = read_body(top_, file_.grids, mover);
    if (key == nullptr) return;
    World world = checked(World::create(mover), *key);
    if (const Result<> fits = level_portals.check_fit(mover); !fits) refuse(*key, fits.error().message);
    for (int map = 0; map < file_.world.map_count(); ++map)
      checked(world.add_map(*file_.world.map_name(map), *file_.world.map(map)), *key);
    file_.world = world;
  }

  void read_portal(const Node& node) {
    const Fields fields(node, "a portal", {"from", "to", "cost", "one_way"});
    Portal portal{place(fields.need("from"), "`from`"), place(fields.need("to"), "`to`")};
    if (const Node* cost = fields.find("cost")) portal.cost = number_of(*cost, "`cost`");
    portal.one_way = fields.flag("one_way");
    checked(file_.world.add_portal(portal), node);
  }

  void read_objective(const Node& node) {
    const Fields fields(node, "an objective", {"name", "at", "after"});
    Objective objective{text_of(fields.need("name"), "`name`"), place(fields.need("at"), "`at`")};
    if (!names_.insert(objective.name).second) {
      refuse(node, "two objectives are named " + quote(objective.name) + "; give each its own name");
    }
    for (const Node& earlier : fields.list("after", limits::quest_objectives)) {
      objective.after.push_back(mention(earlier, "a name in `after`"));
    }
    file_.quest.objectives.push_back(std::move(objective));
  }

  /// The name of an objective, which may come later in the file.
  std::string mention(const Node& node, const std::string& what) {
    mentions_.push_back(node);
    return text_of(node, what);
  }

  [[nodiscard]] Place place(const Node& node, const std::string& what) const {
    if (!node.IsSequence() || node.size() < 2 || node.size() > 3 ||
        (node.size() == 2 && detail::parse_number<double>(node[1].Scalar())))
      refuse(node, what + " must be a place: [map name, x, y] or [map name, object name]");
    const std::string name = text_of(node[0], "a map's name");
    const std::optional<int> map = file_.world.map_named(name);
    if (!map) refuse(node, "no map is named " + quote(name) + "; correct the name or add it to `maps`");
    const Grid& grid = file_.grids[*map];
    if (node.size() == 2 || (grid.pose && text_of(node[2], "y").ends_with('m'))) {
      const std::string text = text_of(node[1], "a place") + (node.size() == 3 ? "," + node[2].Scalar() : "");
      const Result<Cell> cell = find_cell(grid, text);
      if (!cell) refuse(node, quote(text) + ": " + cell.error().message);
      return {*map, *cell};
    }
    const Cell cell{whole_number_of(node[1], "x"), whole_number_of(node[2], "y")};
    if (!Rect(grid.origin.x, grid.origin.y, grid.width, grid.height).contains(cell)) {
      using tileway::detail::to_text;
      refuse(node, to_text(cell) + " is off the map " + quote(name) + ", which runs from " +
                       to_text(grid.origin) + " to " +
                       to_text(editor_cell(grid, {grid.width - 1, grid.height - 1})));
    }
    return {*map, {cell.x - grid.origin.x, cell.y - grid.origin.y}};
  }

  Fields top_;
  std::filesystem::path path_;
  detail::References legends_;
  QuestFile file_;
  std::set<std::string> names_;
  std::vector<Node> mentions_;
};

}  // namespace

Result<QuestFile> parse_quest(std::string_view bytes, const std::filesystem::path& file) {
  return detail::catching([&]() -> Result<QuestFile> {
    std::optional<QuestFile> quest;
    detail::read_yaml(bytes, file.string(), "quest",
                      [&](const Node& root) { quest = QuestReader(root, file).read(); });
    return std::move(*quest);
  });
}

Result<QuestFile> read_quest(const std::filesystem::path& file) {
  return detail::catching([&] { return parse_quest(detail::must(detail::read_file(file)), file); });
}

}  // namespace tileway::io
