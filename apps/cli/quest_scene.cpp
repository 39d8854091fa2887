#include "quest_scene.hpp"

#include <algorithm>
#include <set>

#include "path_text.hpp"
#include "places.hpp"

namespace tileway::cli {

std::vector<Stretch> stretches_of(Place start, std::span<const Move> moves) {
  std::vector<Stretch> stretches{{start.map, {start.cell}}};
  for (const Move& move : moves) {
    if (move.is_hop()) {
      stretches.back().hop = &move;
      stretches.push_back({move.to.map, {move.to.cell}});
    } else {
      stretches.back().cells.push_back(move.to.cell);
      stretches.back().steps.push_back(move.direction);
    }
  }
  return stretches;
}

Query query_for(const Stretch& stretch, const Quest& quest, const std::vector<std::string>& held) {
  const std::set<std::string_view> keys(held.begin(), held.end());
  Query query{stretch.cells.front(), stretch.cells.back()};
  for (const Door& door : quest.doors) {
    if (door.at.map == stretch.map && !keys.contains(door.needs))
      query.occupied.blockers.push_back(door.at.cell);
  }
  return query;
}

std::string names_text(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) (text += text.empty() ? "" : ", ") += printable(name);
  return text;
}

QuestScene::QuestScene(const io::QuestFile& file, int spare_rows)
    : file_(file), portals_(file.world.portals().value()), spare_rows_(spare_rows) {
  std::set<double> costs;
  for (int map = 0; map < file.world.map_count(); ++map) {
    for (const auto& [terrain, cost] : file.world.map(map)->terrain_costs().value()) costs.insert(cost);
  }
  costs_.assign(costs.begin(), costs.end());
}

std::string QuestScene::map_name(int map) const {
  return printable(file_.world.map_name(map).value());
}

std::string QuestScene::place_text(Place place) const {
  return map_name(place.map) + " " + cell_text(place.cell, file_.grids[place.map]);
}

Picture QuestScene::ground(int map, std::span<const Cell> focus) const {
  return {file_.grids[map], file_.world.map(map).value(), focus, terminal_, spare_rows_, costs_};
}

void QuestScene::mark_landmarks(Picture& picture, int map, const std::vector<std::string>& held) const {
  const auto mark = [&](Place place, Ink ink, char glyph) {
    if (place.map == map) picture.mark(place.cell, ink, glyph);
  };
  const std::set<std::string_view> done(held.begin(), held.end());
  for (const Portal& portal : portals_) {
    mark(portal.from, Ink::landmark, 'O');
    if (!portal.one_way) mark(portal.to, Ink::landmark, 'O');
  }
  for (const Door& door : file_.quest.doors) {
    if (!done.contains(door.needs)) mark(door.at, Ink::landmark, '+');
  }
  if (file_.quest.end) mark(*file_.quest.end, Ink::goal, 'G');
  for (const Objective& objective : file_.quest.objectives) {
    const char initial = objective.name.front();
    if (!done.contains(objective.name))
      mark(objective.at, Ink::goal, initial > ' ' && initial <= '~' ? initial : '!');
  }
}

}  // namespace tileway::cli
