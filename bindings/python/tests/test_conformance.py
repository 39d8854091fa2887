"""Runs the cases that every interface must answer alike. The file's head explains them."""

import functools
import zlib
from collections import deque
from pathlib import Path

import numpy as np

import tileway

TERRAIN_COSTS = {".": 1, "#": tileway.WALL, "~": 4, "^": 2.5, "=": 0.5, "_": 0}


def number(word):
    return tileway.WALL if word == "wall" else float(word)


class Words(deque):
    def word(self):
        return self.popleft()

    def number(self):
        return number(self.popleft())

    def integer(self):
        return int(self.popleft())

    def integers(self, count=2):
        return tuple(self.integer() for _ in range(count))

    def repeat(self, read):
        items = []
        while self:
            items.append(read())
        return items

    def mover(self):
        options = {"costs": {}}
        while self:
            match self.word():
                case "cost":
                    options["costs"].update([(self.word(), self.number())])
                case "clearance":
                    options.update(clearance_distance=self.number(), clearance_cost=self.number())
                case "fewest_turns":
                    options["fewest_turns"] = True
                case key:
                    options[key] = {"moves": self.integer, "size": self.integer, "corners": self.word}.get(
                        key, self.number
                    )()
        return tileway.Mover(**options)

    def query(self):
        query = {"start": self.integers(), "blockers": [], "no_stop": []}
        cells, goal, within = [], None, (0, 0)
        while self:
            match self.word():
                case "to":
                    cells.append(self.integers())
                case "on_terrain":
                    goal = tileway.Goal.on_terrain(self.word())
                case "next_to":
                    goal = tileway.Goal.next_to(self.integers(4))
                case "within":
                    within = self.number(), self.number()
                case "facing":
                    query["facing"] = self.word()
                case "blocker":
                    query["blockers"].append(self.integers())
                case "no_stop":
                    query["no_stop"].append(self.integers())
                case "cost_limit":
                    query["cost_limit"] = self.number()
                case flag:
                    query[flag] = True
        return query | {"goal": (goal or tileway.Goal(cells)).within(*within)}


def said(path):
    return [path.status, path.cost, *path.cells.flat]


class Runner:
    """Each method answers the commands that it knows, and otherwise passes them to the next."""

    def use(self, land, mover=None):
        self.planner = tileway.Planner(land, mover)
        self.map, self.mover = land, mover

    def set_up(self, command, words):
        match command:
            case "map":
                layout = words.word()
                self.use(tileway.Map.from_rows(words, TERRAIN_COSTS, layout))
            case "costs":
                (width, height), zero = words.integers(), words.word()
                self.use(tileway.Map(np.reshape(words.repeat(words.number), (height, width)), zero=zero))
            case "mover":
                self.use(self.map, words.mover())
            case "index":
                baked = tileway.bake(self.map, [tileway.Index.build(self.map, self.mover)])
                land, (index,), _ = tileway.load_baked(baked)
                self.use(land, self.mover)
                self.planner.use_index(index)
                return [len(baked), zlib.adler32(baked)]
            case _:
                return self.edit(command, words)

    def edit(self, command, words):
        match command:
            case "set_cost":
                self.map.set_cost(words.integers(4), words.number())
            case "set_terrain":
                self.map.set_terrain(words.integers(4), words.word())
            case "set_terrain_cost":
                self.map.set_terrain_cost(words.word(), words.number())
            case "set_thin_wall":
                self.map.set_thin_wall(words.integers(), words.word())
            case "set_one_way":
                self.map.set_one_way(words.integers(4), None if words[0] == "none" else words[0])
            case "add_layer":
                self.map.add_layer(words.word(), np.reshape(list(map(int, words.word())), self.map.shape))
            case "edit_layer":
                self.map.edit_layer(words.word(), words.integers(4), words.integer())
            case "enable_layer":
                self.map.enable_layer(words.word(), words.integer())
            case "remove_layer":
                self.map.remove_layer(words.word())
            case _:
                return self.ask(command, words)

    def ask(self, command, words):
        match command:
            case "find":
                return said(self.planner.find(**words.query()))
            case "cost":
                return [self.planner.cost(**words.query())]
            case "slices":
                budget, steps = words.integer(), 1
                self.planner.begin(**words.query())
                while not self.planner.step(budget):
                    steps += 1
                return [steps, *said(self.planner.path)]
            case "smooth":
                line = self.planner.smooth(self.planner.find(**words.query()))
                return [line.length, line.cost, *line.waypoints.flat]
            case "batch":
                ends = np.array(words.repeat(words.integers))
                paths = tileway.Batch(self.map, self.mover).find(ends[::2], ends[1::2])
                return [word for path in paths for word in said(path)]
            case "range":
                reach = self.planner.range(words.integers(), words.number())
                return list(np.column_stack([reach.cells, reach.costs]).flat)
            case "field_toward" | "field_from" | "field_fleeing":
                field = getattr(self.planner, command)(
                    dict(words.repeat(lambda: (words.integers(), words.number())))
                )
                return [*field.values.flat, *field.directions.flat]
            case _:
                return self.travel(command, words)

    def places(self, *places):
        return [word for name, x, y in places for word in (self.world.map_names.index(name), x, y)]

    def travel(self, command, words):
        place = functools.partial(words.integers, 3)
        match command:
            case "world":
                self.world = tileway.World(self.mover)
            case "add_map":
                self.world.add_map(words.word(), self.map)
            case "add_portal":
                self.world.add_portal(place(), place(), cost=words.number(), one_way=words.integer())
            case "route":
                route = self.world.route(place(), place())
                return [route.status, route.cost, *self.places(*(move.to for move in route.moves))]
            case "quest":
                self.quest = tileway.Quest(place(), [], [], place() if words else None)
            case "objective":
                self.quest.objectives.append(tileway.Objective(words.word(), place(), list(words)))
            case "door":
                self.quest.doors.append(tileway.Door(place(), words.word()))
            case "plan":
                plan = tileway.plan_quest(self.world, self.quest)
                answer = [plan.status, plan.cost, plan.optimal]
                for leg in plan.legs:
                    answer += [leg.to, leg.cost, *self.places(*(move.to for move in leg.moves))]
                return [*answer, *plan.out_of_reach]
            case "walk":
                self.walk = tileway.Walk(self.world, self.quest)
            case "next":
                events = [self.walk.next() for _ in range(words.integer())]
                return [
                    word
                    for e in events
                    for word in (e.kind, *self.places(e.at), e.cell_cost, e.leg_cost, e.total)
                ]
            case _:
                raise NotImplementedError(command)


def test_every_case():
    runner, answered = Runner(), 0
    for line in Path("tests/conformance/cases.txt").read_text().splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        question, _, expected = line.partition(" => ")
        command, *words = question.split()
        try:
            answer = runner.set_up(command, Words(words)) or []
        except (ValueError, IndexError):
            answer = ["error"]
        expected = expected.split()
        assert len(answer) == len(expected), line
        assert answer == [
            w if isinstance(a, str) else number(w) for a, w in zip(answer, expected, strict=True)
        ], line
        answered += bool(answer)
    assert answered > 50
