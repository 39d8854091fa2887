#include "quest_replay.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "image_flags.hpp"
#include "quest_scene.hpp"
#include "replay.hpp"

namespace tileway::cli {
namespace {

class QuestRecording {
 public:
  explicit QuestRecording(const io::QuestFile& file) : file_(file) {}

  Json moments(Walk walk) {
    const Place start = walk.position();
    Json list = Json::array();
    list.push_back(moment({.at = start, .cell_cost = file_.world.map(start.map)->cost(start.cell)}));
    list.back()["kind"] = "start";
    Mover mover = file_.world.mover();
    mover.turns = {};
    const Plan plan = walk.plan();
    for (const Leg& leg : plan.legs) {
      for (const Stretch& stretch : stretches_of(walk.position(), leg.moves)) {
        const std::size_t first_step = list.size();
        const std::size_t moves = stretch.steps.size() + (stretch.hop != nullptr ? 1 : 0);
        for (std::size_t i = 0; i < moves; ++i) list.push_back(moment(walk.next().value()));
        if (stretch.steps.empty() || !recorder_.has_room()) continue;
        const Query query = query_for(stretch, file_.quest, walk.held());
        list[first_step]["search"] = recorder_.search(drawings_[page_for(stretch.map)], mover, query, true);
      }
      if (leg.objective != Leg::no_objective) list.push_back(moment(walk.next().value()));
    }
    return list;
  }

  /// After moments(), since only the maps that are shown get portals and doors.
  Json landmarks() {
    using Kind = io::Pin::Kind;
    const Quest& quest = file_.quest;
    for (const Objective& objective : quest.objectives) page_for(objective.at.map);
    if (quest.end) page_for(quest.end->map);

    Json list = Json::array();
    const auto add = [&](Place place, Kind kind, std::ptrdiff_t objective = Leg::no_objective) {
      const auto page = pages_.find(place.map);
      if (page == pages_.end()) return;
      list.push_back(pin_json({place.cell, kind}));
      list.back().update({{"map", page->second}, {"objective", objective}});
      drawings_[page->second].pins.push_back({place.cell, kind});
    };
    const auto number_of = [&](const std::string& objective) {
      return std::ranges::find(quest.objectives, objective, &Objective::name) - quest.objectives.begin();
    };
    for (const Portal& portal : file_.world.portals().value()) {
      add(portal.from, Kind::portal);
      add(portal.to, Kind::portal);
    }
    for (const Door& door : quest.doors) add(door.at, Kind::door, number_of(door.needs));
    for (const Objective& objective : quest.objectives)
      add(objective.at, Kind::objective, number_of(objective.name));
    if (quest.end) add(*quest.end, Kind::goal);
    return list;
  }

  /// Last, since a large map is cropped to what is on it.
  Json maps() {
    Json list(drawings_.size(), nullptr);
    for (const auto& [map, page] : pages_) list[page] = recorder_.map(drawings_[page], file_.grids[map]);
    return list;
  }

 private:
  /// The map's number in the replay.
  std::size_t page_for(int map) {
    const auto [page, is_new] = pages_.try_emplace(map, pages_.size());
    if (is_new) {
      drawings_.push_back(drawing_of(file_.grids[map], file_.world.map(map).value()));
      drawings_.back().title = file_.world.map_name(map).value();
    }
    return page->second;
  }

  Json moment(const Event& event) {
    const std::size_t page = page_for(event.at.map);
    drawings_[page].explored.push_back(event.at.cell);
    return {{"kind", name(event.kind)},          {"map", page},
            {"cell", point_json(event.at.cell)}, {"cellCost", event.cell_cost},
            {"legCost", event.leg_cost},         {"total", event.total},
            {"objective", event.objective}};
  }

  const io::QuestFile& file_;
  ReplayRecorder recorder_;
  std::map<int, std::size_t> pages_;
  std::vector<io::Drawing> drawings_;  // by page
};

}  // namespace

Json quest_run(const std::filesystem::path& source, const io::QuestFile& file, Walk walk,
               const std::string& summary) {
  Json run{{"kind", "quest"}, {"title", source.filename().string()}, {"summary", summary}};
  run["objectives"] = Json::array();
  for (const Objective& objective : file.quest.objectives) run["objectives"].push_back(objective.name);
  QuestRecording recording(file);
  run["moments"] = recording.moments(std::move(walk));
  run["landmarks"] = recording.landmarks();
  run["maps"] = recording.maps();
  return run;
}

}  // namespace tileway::cli
