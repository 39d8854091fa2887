"""The survey's jobs through Python. request.hpp says what comes in and goes out."""

import math
import sys
import time
from collections.abc import Callable

import numpy as np

import tileway
from tileway import Goal, Mover

Cells = list[tuple[int, int]]
Work = Callable[[Cells], float]

MOVERS = {
    "four_moves": Mover(moves=4),
    "corners": Mover(corners="always"),
    "size_2": Mover(size=2),
    "turn_cost": Mover(turn_cost=2),
    "fewest_turns": Mover(fewest_turns=True),
}


class Runner:
    def __init__(self, folder: str, side: int, setting: str) -> None:
        self.costs = np.fromfile(f"{folder}/costs.bin").reshape(side, side)
        baked = tileway.load_baked(f"{folder}/index.tileway") if setting == "index" else None
        self.map = (
            baked.map
            if baked
            else tileway.Map(self.costs, layout="hex_odd_rows" if setting == "hexes" else "square")
        )
        if setting == "layer":
            self.map.add_layer("layer", np.fromfile(f"{folder}/layer.bin", bool).reshape(side, side))
        self.planner = tileway.Planner(self.map, MOVERS.get(setting))
        if baked:
            self.planner.use_index(baked.indexes[0])

    def work(self, action: str, amount: float, first: Cells) -> Work:
        costs, land, planner = self.costs, self.map, self.planner
        if action == "batch":
            batch, starts, goals = tileway.Batch(land, threads=1), np.array(first[::2]), np.array(first[1::2])
            return lambda _: float(batch.find(starts, goals).costs.sum())
        if action == "quest":
            world = tileway.World()
            world.add_map("map", land)
            objectives = [tileway.Objective(str(name), (0, at)) for name, at in enumerate(first[1:])]
            quest = tileway.Quest((0, first[0]), objectives)
            return lambda _: tileway.plan_quest(world, quest).cost

        def paused(cells: Cells) -> float:
            planner.begin(cells[0], cells[1])
            while not planner.step(int(amount)):
                pass
            return planner.path.cost

        def edit(cells: Cells) -> float:
            start, goal, cell = cells
            land.set_cost(cell, tileway.WALL)
            cost = planner.find(start, goal).cost
            land.set_cost(cell, costs.item(cell[1], cell[0]))
            return cost

        works: dict[str, Work] = {
            "path": lambda cells: planner.find(cells[0], cells[1]).cost,
            "one_call": lambda cells: tileway.find_path(costs, cells[0], cells[1]).cost,
            "nearest": lambda cells: planner.find(cells[0], cells[1], nearest=True).cost,
            "goals": lambda cells: planner.find(cells[0], cells[1:]).cost,
            "within": lambda cells: planner.find(cells[0], Goal(cells[1]).within(amount)).cost,
            "blockers": lambda cells: planner.find(cells[0], cells[1], blockers=cells[2:]).cost,
            "field": lambda cells: planner.field_from(cells[0]).value(cells[1]),
            "range": lambda cells: len(planner.range(cells[0], amount).cells),
            "matrix": lambda cells: float(planner.cost_matrix(cells, cells).sum()),
            "paused": paused,
            "edit": edit,
        }
        return works[action]


def time_queries(queries: list[Cells], work: Work) -> tuple[float, float]:
    best, answer, spent, rounds, repeats = math.inf, 0.0, 0.0, 0, 1
    while spent < 0.5 and (rounds < 3 or spent < 0.01):
        began = time.perf_counter()
        for _ in range(repeats):
            answer = sum(map(work, queries))
        seconds = time.perf_counter() - began
        best, spent, rounds = min(best, seconds / repeats), spent + seconds, rounds + 1
        if seconds < 1e-4:
            repeats *= 2
    return best, answer


def main() -> None:
    kept = None
    for line in sys.stdin:
        folder, side, setting, action, amount, length, *numbers = line.split()
        if kept != (folder, setting):
            runner, kept = Runner(folder, int(side), setting), (folder, setting)
        cells = [(int(x), int(y)) for x, y in zip(numbers[::2], numbers[1::2])]
        queries = [cells[at : at + int(length)] for at in range(0, len(cells), int(length))]
        print(*time_queries(queries, runner.work(action, float(amount), queries[0])), flush=True)


if __name__ == "__main__":
    main()
