"""The maps and queries that the benchmark runs on."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import tileway

Cell = tuple[int, int]
Costs = NDArray[np.float64]


@dataclass
class Land:
    name: str
    costs: Costs  # whole numbers from 1, which every peer takes, and infinity for walls
    queries: list[tuple[Cell, Cell]]

    @property
    def uniform(self) -> bool:
        return len(np.unique(self.costs[np.isfinite(self.costs)])) == 1


def _waves(random: np.random.Generator, side: int, grain: int) -> Costs:
    """Smooth noise from 0 to 1, with features about `grain` cells wide."""
    knots = side // grain + 2
    blend = np.stack([np.interp(np.arange(side) / grain, range(knots), row) for row in np.eye(knots)])
    return np.asarray(blend.T @ random.random((knots, knots)) @ blend)


def _caves(random: np.random.Generator, side: int) -> Costs:
    return np.where(_waves(random, side, max(side // 32, 4)) < 0.35, np.inf, 1)


def _rooms(random: np.random.Generator, side: int) -> Costs:
    costs = np.ones((side, side))
    costs[::16] = costs[:, ::16] = np.inf
    for y in range(0, side, 16):
        for x in range(0, side, 16):
            costs[y, x + random.integers(1, 16)] = costs[y + random.integers(1, 16), x] = 1
    return costs


def _terrain(random: np.random.Generator, side: int) -> Costs:
    patches = np.digitize(_waves(random, side, max(side // 16, 4)), [0.4, 0.55, 0.7])
    return np.asarray(_caves(random, side) * np.take([1.0, 2, 4, 8], patches))


def _noise(random: np.random.Generator, side: int) -> Costs:
    return _caves(random, side) * random.integers(1, 10, (side, side))


KINDS: dict[str, Callable[[np.random.Generator, int], Costs]] = {
    "caves": _caves,
    "rooms": _rooms,
    "terrain": _terrain,
    "noise": _noise,
}


def generated(kind: str, side: int, count: int) -> Land:
    """A map with `count` queries between random cells, each of which has a path."""
    random = np.random.default_rng(side)
    costs = KINDS[kind](random, side)
    planner = tileway.Planner(tileway.Map(costs))
    floor = np.argwhere(np.isfinite(costs))[:, ::-1]
    queries: list[tuple[Cell, Cell]] = []
    while len(queries) < count:
        start, goal = ((x, y) for x, y in floor[random.integers(len(floor), size=2)].tolist())
        if start != goal and planner.connected(start, goal):
            queries.append((start, goal))
    return Land(f"{kind} {side}", costs, queries)


def from_file(file: Path, count_for: Callable[[int], int]) -> Land:
    """A map with `count_for(cells)` of the queries in FILE.scen, spread evenly over them."""
    land = tileway.read_map(file)
    starts, goals, lengths = tileway.read_scenario(f"{file}.scen", land)
    count = count_for(land.width * land.height)
    usable = np.flatnonzero(lengths > 0)
    chosen = usable[((np.arange(count) + 0.5) * len(usable) / count).astype(int)]
    ends = np.hstack([starts, goals])[chosen].tolist()
    return Land(file.stem, land.costs(), [((x, y), (to_x, to_y)) for x, y, to_x, to_y in ends])
