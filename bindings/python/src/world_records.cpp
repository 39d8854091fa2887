#include "world.hpp"

namespace tileway::python {
namespace {

nb::handle require_record(nb::handle source, const char* name) {
  if (!nb::isinstance(source, imported("tileway._records", name))) {
    wrong_type(std::string("a tileway.") + name + " is needed", source);
  }
  return source;
}

}  // namespace

WorldObject WorldObject::with_grids(const World& world, std::vector<io::Grid> grids) {
  WorldObject object{world};
  for (int number = 0; io::Grid & grid : grids)
    object.grids[number++] = std::make_shared<io::Grid>(std::move(grid));
  return object;
}

int WorldObject::number_of(nb::handle map) const {
  if (!nb::isinstance<nb::str>(map)) return read_int(map);
  const auto name = read<std::string>(map);
  if (const auto number = released([&] { return world.map_named(name); })) return *number;
  refuse("the world has no map named '" + name + "'");
}

std::shared_ptr<const io::Grid> WorldObject::grid(int number) const {
  const auto found = grids.find(number);
  return found == grids.end() ? nullptr : found->second;
}

Place WorldObject::read_place(nb::handle source) const {
  const bool listed = nb::isinstance<nb::tuple>(source) || nb::isinstance<nb::list>(source);
  const nb::tuple parts = listed ? nb::tuple(source) : nb::tuple();
  if (parts.size() != 3 && (parts.size() != 2 || nb::isinstance<nb::int_>(parts[1]))) {
    wrong_type("a place is (map, x, y), (map, cell) or (map, name)", source);
  }
  const int map = number_of(parts[0]);
  if (parts.size() == 2) return {map, read_start(parts[1], grid(map).get())};
  return {map, {read_int(parts[1]), read_int(parts[2])}};
}

Quest WorldObject::read_quest(nb::handle source) const {
  Quest quest{.start = read_place(require_record(source, "Quest").attr("start")),
              .held = read<Names>(source.attr("held"))};
  for (const nb::handle item : nb::object(source.attr("objectives"))) {
    quest.objectives.push_back({read<std::string>(require_record(item, "Objective").attr("name")),
                                read_place(item.attr("at")), read<Names>(item.attr("after"))});
  }
  for (const nb::handle item : nb::object(source.attr("doors"))) {
    quest.doors.push_back(
        {read_place(require_record(item, "Door").attr("at")), read<std::string>(item.attr("needs"))});
  }
  if (const nb::object end = source.attr("end"); !end.is_none()) quest.end = read_place(end);
  return quest;
}

nb::object Recorder::map_name(int number) {
  nb::object& name = names_[number];
  if (!name.is_valid()) name = write(released([&] { return world_.map_name(number); }));
  return name;
}

nb::object Recorder::of(Place place) {
  return record("Place", map_name(place.map), place.cell.x, place.cell.y);
}

nb::object Recorder::of(const Portal& portal) {
  return record("Portal", of(portal.from), of(portal.to), portal.cost, portal.one_way);
}

nb::object Recorder::of(const Move& move) {
  return record("Move", name(move), of(move.to), move.cost,
                move.is_hop() ? nb::cast(move.portal) : nb::none());
}

nb::object Recorder::of(const Leg& leg) {
  return record("Leg", leg.to, leg.cost, leg.total, of(leg.moves));
}

nb::object Recorder::of(const Plan& plan) {
  return record("Plan", std::string(name(plan.status)), plan.cost, plan.optimal, plan.order(), of(plan.legs),
                plan.out_of_reach);
}

nb::object Recorder::of(const Objective& objective) {
  return record("Objective", objective.name, of(objective.at), objective.after);
}

nb::object Recorder::of(const Door& door) {
  return record("Door", of(door.at), door.needs);
}

nb::object Recorder::of(const Quest& quest) {
  return record("Quest", of(quest.start), of(quest.objectives), of(quest.doors),
                quest.end ? of(*quest.end) : nb::none(), quest.held);
}

}  // namespace tileway::python
