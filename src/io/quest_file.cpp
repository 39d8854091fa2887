#include "tileway/io/quest_file.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "core/errors.hpp"
#include "io/file.hpp"
#include "io/text.hpp"
#include "tileway/io/legend.hpp"
#include "tileway/limits.hpp"

namespace tileway::io {
namespace {

using detail::is_word;
using detail::quote;
using YAML::Node;

/// Leaves the reader the way that yaml-cpp's own errors do.
[[noreturn]] void refuse(const Node& node, const std::string& cause) {
  throw YAML::Exception(node.Mark(), cause);
}

/// The value of a Result, or its error at the node's line.
template <class T>
T checked(Result<T> result, const Node& node) {
  if (!result) refuse(node, result.error().message);
  return std::move(*result);
}

std::string text_of(const Node& node, const std::string& what) {
  if (!node.IsScalar())
    refuse(node, what + " must be a single word or number; put a symbol such as ~ in quotes");
  return node.Scalar();
}

double number_of(const Node& node, const std::string& what) {
  const std::optional<double> number = detail::parse_number<double>(text_of(node, what));
  if (!number) refuse(node, what + " must be a number, not " + quote(node.Scalar()));
  return *number;
}

/// Programs that write JSON often spell 4 as 4.0.
int whole_number_of(const Node& node, const std::string& what) {
  const double number = number_of(node, what);
  if (!(std::abs(number) < 1e9) || number != std::floor(number)) {
    refuse(node, what + " must be a whole number of at most nine digits, not " + quote(node.Scalar()));
  }
  return static_cast<int>(number);
}

/// A mapping whose keys come from a fixed list, in any letter case. A key without a value counts as absent.
class Fields {
 public:
  Fields(const Node& node, std::string what, std::initializer_list<std::string_view> known)
      : node_(node), what_(std::move(what)) {
    std::string keys;
    for (const std::string_view key : known) (keys += keys.empty() ? "" : ", ") += key;
    if (!node.IsMap()) refuse(node, what_ + " must be `key: value` pairs, with keys from: " + keys);
    for (const auto& pair : node) {
      const std::string given = text_of(pair.first, "a key");
      const auto* key =
          std::ranges::find_if(known, [&](std::string_view each) { return is_word(given, each); });
      if (key == known.end())
        refuse(pair.first, what_ + " has no key " + quote(given) + "; its keys are: " + keys);
      if (!values_.emplace(*key, pair.second).second)
        refuse(pair.first, quote(given) + " is given twice; keep one");
    }
  }

  [[nodiscard]] const Node* find(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() || found->second.IsNull() ? nullptr : &found->second;
  }

  [[nodiscard]] const Node& need(const std::string& key) const {
    const Node* value = find(key);
    if (value == nullptr) refuse(node_, what_ + " lacks `" + key + "`; add it");
    return *value;
  }

  [[nodiscard]] bool flag(const std::string& key) const {
    const Node* value = find(key);
    bool set = false;
    if (value != nullptr && !YAML::convert<bool>::decode(*value, set))
      refuse(*value, "`" + key + "` must be true or false");
    return set;
  }

  [[nodiscard]] std::vector<Node> list(const std::string& key, std::size_t most) const {
    const Node* value = find(key);
    if (value == nullptr) return {};
    if (value->IsMap()) refuse(*value, "`" + key + "` must be a list; begin each item with a dash");
    if (value->IsScalar()) return {*value};
    if (value->size() > most)
      refuse(*value, "`" + key + "` has more than " + std::to_string(most) + " items");
    return {value->begin(), value->end()};
  }

 private:
  Node node_;
  std::string what_;
  std::map<std::string, Node> values_;
};

World world_of(const Fields& top) {
  Mover mover;
  mover.turns.fewest = top.flag("fewest_turns");
  if (const Node* moves = top.find("moves")) {
    const int count = whole_number_of(*moves, "`moves`");
    if (count != 4 && count != 8) refuse(*moves, "`moves` must be 4 or 8");
    mover.moves = static_cast<Moves>(count);
  }
  if (const Node* corners = top.find("corners")) {
    const std::string rule = text_of(*corners, "`corners`");
    if (is_word(rule, "one")) {
      mover.corners = Corners::one;
    } else if (is_word(rule, "always")) {
      mover.corners = Corners::always;
    } else if (!is_word(rule, "never")) {
      refuse(*corners, "`corners` must be never, one or always, not " + quote(rule));
    }
  }
  const Node* diagonal = top.find("diagonal");
  if (diagonal != nullptr) mover.diagonal = number_of(*diagonal, "`diagonal`");
  return checked(World::create(mover), diagonal != nullptr ? *diagonal : Node());
}

Legend legend_of(const Fields& top) {
  Legend legend;
  if (const Node* others = top.find("others")) {
    legend.others = checked(parse_cost(text_of(*others, "`others`")), *others);
  }
  const Node* costs = top.find("costs");
  if (costs == nullptr) return legend;
  if (!costs->IsMap()) refuse(*costs, "`costs` must pair symbols with costs, as in {'.': 1, '#': wall}");
  for (const auto& pair : *costs) {
    const std::string symbol = text_of(pair.first, "a symbol in `costs`");
    if (!pair.second.IsScalar()) refuse(pair.first, "give " + quote(symbol) + " a number or `wall`");
    if (!legend.costs.emplace(symbol, checked(parse_cost(pair.second.Scalar()), pair.second)).second) {
      refuse(pair.first, "the symbol " + quote(symbol) + " has two costs; keep one");
    }
  }
  return legend;
}

/// yaml-cpp knows no lone CR, and its Load ignores a second document, while its LoadAll never returns from a
/// stray comma.
Node only_document(std::string_view text) {
  std::string plain;
  YAML::Mark last_marker = YAML::Mark::null_mark();
  detail::Lines lines(text);
  while (const std::optional<std::string_view> line = lines.next()) {
    if (line->starts_with("---")) last_marker.line = static_cast<int>(lines.number()) - 1;
    (plain += *line) += '\n';
  }
  const Node root = YAML::Load(plain);
  if (last_marker.line > root.Mark().line) {
    throw YAML::Exception(last_marker, "a file holds one quest; remove the ---");
  }
  return root;
}

std::string advice_on(const YAML::ParserException& fault) {
  if (fault.msg.starts_with(YAML::ErrorMsg::INVALID_UNICODE)) {
    return "write the character itself instead of a pair of \\u escapes";
  }
  return "indent with spaces, close every bracket and put symbols such as # in quotes";
}

class QuestReader {
 public:
  explicit QuestReader(const Node& root)
      : top_(root, "a quest",
             {"moves", "corners", "diagonal", "fewest_turns", "costs", "others", "maps", "portals", "start",
              "end", "objectives", "doors"}),
        file_{world_of(top_)} {}

  QuestFile read(const std::filesystem::path& folder) && {
    read_maps(folder);
    for (const Node& portal : top_.list("portals", limits::world_portals)) read_portal(portal);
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
    return std::move(file_);
  }

 private:
  void read_maps(const std::filesystem::path& folder) {
    const Legend legend = legend_of(top_);
    const Node& maps = top_.need("maps");
    if (!maps.IsMap()) refuse(maps, "`maps` must pair names with files, as in {town: town.txt}");
    for (const auto& pair : maps) {
      const std::string name = text_of(pair.first, "a map's name");
      if (!pair.second.IsScalar()) refuse(pair.first, "give the map " + quote(name) + " a file name");
      const std::string& path = pair.second.Scalar();
      Grid grid = checked(read_grid(folder / std::u8string(path.begin(), path.end())), pair.second);
      checked(file_.world.add_map(name, checked(make_map(grid, legend), pair.second)), pair.first);
      file_.grids.push_back(std::move(grid));
    }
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
    if (!node.IsSequence() || node.size() != 3) refuse(node, what + " must be a place: [map name, x, y]");
    const std::string name = text_of(node[0], "a map's name");
    const std::optional<int> map = file_.world.map_named(name);
    if (!map) refuse(node, "no map is named " + quote(name) + "; correct the name or add it to `maps`");
    const Cell cell{whole_number_of(node[1], "x"), whole_number_of(node[2], "y")};
    const Grid& grid = file_.grids[*map];
    if (!Rect(0, 0, grid.width, grid.height).contains(cell)) {
      refuse(node, tileway::detail::to_text(cell) + " is off the map " + quote(name) +
                       ", which runs from (0, 0) to " +
                       tileway::detail::to_text(Cell{grid.width - 1, grid.height - 1}));
    }
    return {*map, cell};
  }

  Fields top_;
  QuestFile file_;
  std::set<std::string> names_;
  std::vector<Node> mentions_;
};

}  // namespace

Result<QuestFile> parse_quest(std::string_view bytes, const std::filesystem::path& file) {
  return tileway::detail::guarded([&]() -> Result<QuestFile> {
    const Result<std::string_view> text = detail::as_text(bytes, file.string());
    TILEWAY_TRY(text);
    try {
      return QuestReader(only_document(*text)).read(file.parent_path());
    } catch (const YAML::ParserException& fault) {
      return detail::file_error(file.string(), fault.mark.line + 1,
                                "this is not valid YAML (" + fault.msg + "); " + advice_on(fault));
    } catch (const YAML::Exception& fault) {
      return detail::file_error(file.string(), fault.mark.line + 1, fault.msg);
    }
  });
}

Result<QuestFile> read_quest(const std::filesystem::path& file) {
  return tileway::detail::guarded([&]() -> Result<QuestFile> {
    const Result<std::string> bytes = detail::read_file(file);
    TILEWAY_TRY(bytes);
    return parse_quest(*bytes, file);
  });
}

}  // namespace tileway::io
