// World, plan_quest and Walk.
#include "world.hpp"

namespace tileway::python {
namespace {

using PlaceLike = Typed<"PlaceLike">;
using MapKey = Typed<"str | int">;
using QuestLike = Typed<"Quest">;

int add_map(WorldObject& self, const std::string& name, const MapObject& map) {
  const int number = released([&] { return self.world.add_map(name, map.map); });
  self.grids[number] = map.grid;
  return number;
}

int add_portal(WorldObject& self, const PlaceLike& start, const PlaceLike& to, Cost cost, Flag one_way) {
  const Portal portal{self.read_place(start), self.read_place(to), cost, one_way};
  return released([&] { return self.world.add_portal(portal); });
}

MapObject map_of_world(const WorldObject& self, const MapKey& map) {
  const int number = self.number_of(map);
  return {released([&] { return self.world.map(number); }), self.grid(number)};
}

Names map_names(const WorldObject& self) {
  return released([&] {
    Names names;
    for (int number = 0; number < self.world.map_count(); ++number)
      names.push_back(checked(self.world.map_name(number)));
    return names;
  });
}

Typed<"Route"> find_route(const WorldObject& self, const PlaceLike& start, const PlaceLike& goal) {
  const Place from = self.read_place(start);
  const Place to = self.read_place(goal);
  const Route route = released([&] { return self.world.route(from, to); });
  return record("Route", route.status, route.cost, Recorder(self.world).of(route.moves));
}

Typed<"Plan"> plan_of(const WorldObject& world, const QuestLike& source) {
  const Quest quest = world.read_quest(source);
  return Recorder(world.world).of(released([&] { return plan_quest(world.world, quest); }));
}

struct WalkObject : Shared<Walk> {
  WalkObject(Walk walk, const World& through, std::vector<Objective> wanted)
      : Shared(std::move(walk)), world(through), objectives(std::move(wanted)) {}

  World world;
  std::vector<Objective> objectives;
};

void begin_walk(WalkObject* self, const WorldObject& world, const Typed<"Quest | PlaceLike">& what,
                const PlaceLike& goal) {
  if (goal.is_none()) {
    const Quest quest = world.read_quest(what);
    new (self)
        WalkObject(released([&] { return Walk::begin(world.world, quest); }), world.world, quest.objectives);
    return;
  }
  const Place from = world.read_place(what);
  const Place to = world.read_place(goal);
  new (self) WalkObject(released([&] { return Walk::begin(world.world, from, to); }), world.world, {});
}

Typed<"Event"> next_event(WalkObject& self) {
  const Event event = self.use(std::mem_fn(&Walk::next));
  const bool moved = event.kind == EventKind::step || event.kind == EventKind::hop;
  const bool aimed = event.objective != Leg::no_objective;
  Recorder recorder(self.world);
  return record(
      "Event", std::string(name(event.kind)), moved ? recorder.of(event.move) : nb::none(),
      recorder.of(event.at), event.cell_cost, event.leg_cost, event.total,
      aimed ? write(self.objectives.at(static_cast<std::size_t>(event.objective)).name) : nb::none(),
      event.replanned);
}

Typed<"Place"> walk_position(WalkObject& self) {
  return Recorder(self.world).of(self.use(std::mem_fn(&Walk::position)));
}

void bind_walk(nb::module_& module) {
  nb::class_<WalkObject>(module, "Walk",
                         R"(Plays a quest, or the route from one place to another, a move at a time.

When the world changes it plans again from where it stands. Iterating gives its events up to and
including 'finished' or 'stuck'; a stuck walk resumes once an edit opens a way.)")
      .def("__init__", begin_walk, "world"_a, "start"_a, "goal"_a = nb::none())
      .def("next", next_event, "Make one move, or pick up one objective.")
      .def(
          "__iter__",
          [](nb::pointer_and_handle<WalkObject> self) -> Typed<"collections.abc.Iterator[Event]"> {
            return record("events_of", self.h);
          })
      .def_prop_ro("position", walk_position)
      .def_prop_ro(
          "held", [](WalkObject& self) { return self.use(std::mem_fn(&Walk::held)); },
          "The objectives collected, in order.")
      .def_prop_ro("total", [](WalkObject& self) { return self.use(std::mem_fn(&Walk::total)); })
      .def_prop_ro("finished", [](WalkObject& self) { return self.use(std::mem_fn(&Walk::finished)); })
      .def_prop_ro(
          "plan", [](WalkObject & self) -> Typed<"Plan"> {
            return Recorder(self.world).of(self.use(std::mem_fn(&Walk::plan)));
          },
          "The plan being followed, which begins where the walk stood when it last planned.")
      .def("__copy__",
           [](WalkObject& self) {
             return new WalkObject(self.use([](const Walk& walk) { return walk; }), self.world,
                                   self.objectives);
           })
      .def("__repr__", [](WalkObject& self) {
        return format("<Walk at {}>", nb::tuple(nb::handle(walk_position(self))));
      });
}

}  // namespace

void bind_world(nb::module_& module) {
  nb::class_<WorldObject>(module, "World", R"(Maps joined by portals, as one kind of unit travels them.

A place is (map, x, y), where the map goes by its name or number. On a map from text or a file it may
also be (map, name). The world sees its maps' edits.)")
      .def(
          "__init__",
          [](WorldObject* self, const Mover* mover) {
            new (self) WorldObject{checked(World::create(or_default(mover)))};
          },
          "mover"_a = nb::none())
      .def("add_map", add_map, "name"_a, "map"_a, "Add a map and return its number.")
      .def("add_portal", add_portal, "start"_a, "to"_a, nb::kw_only(), "cost"_a = Portal{}.cost,
           "one_way"_a = Portal{}.one_way,
           "Join two places, and return the portal's number. `cost` is the whole price of a hop.")
      .def(
          "use_index",
          [](WorldObject& self, const MapKey& map, const IndexObject& index) {
            const int number = self.number_of(map);
            released([&] { return self.world.use_index(number, index.index); });
          },
          "map"_a, "index"_a, "As Planner.use_index(), for one of the maps.")
      .def("map", map_of_world, "map"_a, "One of the maps. Editing it edits the world.")
      .def("route", find_route, "start"_a, "goal"_a, "A cheapest way from one place to another.")
      .def_prop_ro("map_names", map_names, "In the order of their numbers.")
      .def_prop_ro("mover",
                   [](const WorldObject& self) { return released([&] { return self.world.mover(); }); })
      .def_prop_ro(
          "portals", [](const WorldObject& self) -> Typed<"tuple[Portal, ...]"> {
            return Recorder(self.world).of(released([&] { return self.world.portals(); }));
          })
      .def_prop_ro(
          "revision", [](const WorldObject& self) { return released([&] { return self.world.revision(); }); },
          "Grows with every map or portal added and every edit of a map.")
      .def("__repr__", [](const WorldObject& self) {
        return format("<World of {}>", call(imported("reprlib", "repr"), map_names(self)));
      });
  module.def("plan_quest", plan_of, "world"_a, "quest"_a,
             "The cheapest way through a quest or, past 16 objectives, a good one.");
  bind_walk(module);
}

}  // namespace tileway::python
