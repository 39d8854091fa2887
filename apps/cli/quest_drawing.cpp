#include "quest_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "image_flags.hpp"
#include "path_text.hpp"
#include "quest_scene.hpp"

namespace tileway::cli {
namespace {

class Atlas {
 public:
  explicit Atlas(const io::QuestFile& file) : file_(file) {}

  /// Null if the map has none and there is no room for more.
  io::Drawing* page_for(int map) {
    constexpr std::size_t most_pages = 16;
    if (find(map) == nullptr && pages_.size() < most_pages) {
      maps_.push_back(map);
      pages_.push_back(drawing_of(file_.grids[map], file_.world.map(map).value()));
      pages_.back().title = file_.world.map_name(map).value();
    }
    return find(map);
  }

  void pin(Place place, io::Pin::Kind kind, const std::string& label = "") {
    if (io::Drawing* const page = find(place.map)) page->pins.push_back({place.cell, kind, label});
  }

  void trace(const Plan& plan) {
    Place at = file_.quest.start;
    std::vector<std::string> held = file_.quest.held;
    Mover mover = file_.world.mover();
    mover.turns = {};
    for (const Leg& leg : plan.legs) {
      for (const Stretch& stretch : stretches_of(at, leg.moves)) {
        at = stretch.end();
        io::Drawing* const page = page_for(stretch.map);
        if (page == nullptr) continue;
        page->paths.push_back(stretch.cells);
        add_explored(*page, mover, query_for(stretch, file_.quest, held));
      }
      held.push_back(leg.to);
    }
  }

  std::vector<io::Drawing> pages() && { return std::move(pages_); }

 private:
  io::Drawing* find(int map) {
    const auto found = std::ranges::find(maps_, map);
    return found == maps_.end() ? nullptr : &pages_[found - maps_.begin()];
  }

  const io::QuestFile& file_;
  std::vector<int> maps_;  // of the pages
  std::vector<io::Drawing> pages_;
};

/// The two ends of each portal that the plan takes share a letter, in the order of their use.
void pin_portals(Atlas& atlas, const std::vector<Portal>& portals, const Plan& plan) {
  std::vector<std::string> letters(portals.size());
  char next = 'A';
  for (const Leg& leg : plan.legs) {
    for (const Move& move : leg.moves) {
      if (move.is_hop() && letters[move.portal].empty() && next <= 'Z') letters[move.portal] = next++;
    }
  }
  for (std::size_t at = 0; at < portals.size(); ++at) {
    for (const Place end : {portals[at].from, portals[at].to})
      atlas.pin(end, io::Pin::Kind::portal, letters[at]);
  }
}

}  // namespace

std::vector<io::Drawing> drawings_of(const io::QuestFile& file, const Plan& plan) {
  using Kind = io::Pin::Kind;
  constexpr std::size_t most_labels = 24;  // more would hide the maps
  const Quest& quest = file.quest;
  Atlas atlas(file);
  atlas.page_for(quest.start.map)->title +=
      plan.found() ? ": quest of cost " + cost_text(plan.cost) : fmt::format(": {}", name(plan.status));
  atlas.trace(plan);

  const std::vector<std::string> order = plan.order();
  for (const Objective& objective : quest.objectives) {
    const auto turn = std::ranges::find(order, objective.name);
    const std::string number = turn == order.end() ? "" : fmt::format("{}. ", turn - order.begin() + 1);
    atlas.page_for(objective.at.map);
    atlas.pin(objective.at, Kind::objective,
              quest.objectives.size() > most_labels ? "" : number + objective.name);
  }
  pin_portals(atlas, file.world.portals().value(), plan);
  for (const Door& door : quest.doors) atlas.pin(door.at, Kind::door);
  if (quest.end) atlas.pin(*quest.end, Kind::goal);
  atlas.pin(quest.start, Kind::start);
  return std::move(atlas).pages();
}

}  // namespace tileway::cli
