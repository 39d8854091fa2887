#!/usr/bin/env python3
"""Holds `tileway quest` against PyVRP on tours of 200 objectives.

    pip install pyvrp scipy
    bench/quest/peer_tours.py build/release/bin/tileway

Each quest is written to a file for the command, whose whole run is timed. SciPy works out the same quest's cost
matrix, which prices the command's order and on which PyVRP has 30 seconds. Both are charged processor time.
"""

# mypy: disable-error-code="import-not-found, import-untyped"
from __future__ import annotations

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyvrp
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

Cell = tuple[int, int]

OBJECTIVES = 200
SIDE = 96
TOLERANCE = 0.02


@dataclass
class Tour:
    """A round trip from the first stop, with 4-way moves. A cost of 0 is a wall."""

    name: str
    costs: list[list[int]]
    stops: list[Cell]
    portals: dict[tuple[Cell, Cell], int]  # all one-way


def tours(rng: random.Random) -> list[Tour]:
    patches = [[rng.choice([1, 2, 5, 9]) for _ in range(SIDE // 6)] for _ in range(SIDE // 6)]
    land = [[patches[y // 6][x // 6] for x in range(SIDE)] for y in range(SIDE)]
    cells = [(x, y) for x in range(SIDE) for y in range(SIDE)]
    towns = rng.sample(cells, 9)
    near_towns = [(x, y) for x, y in cells if any(abs(x - i) + abs(y - j) < 7 for i, j in towns)]
    chutes = {(rng.choice(cells), rng.choice(cells)): rng.randint(1, 9) for _ in range(150)}

    islands = [(2 * n, 0) for n in range(OBJECTIVES + 1)]
    ferries = {(a, b): rng.randint(1, 1000) for a in islands for b in rng.sample(islands, 12) if a != b}
    ferries |= {(a, b): 1000 for a, b in zip(islands, islands[1:] + islands[:1])}
    return [
        Tour("scattered", land, rng.sample(cells, OBJECTIVES + 1), {}),
        Tour("clustered", land, rng.sample(near_towns, OBJECTIVES + 1), {}),
        Tour("150 one-way portals", land, rng.sample(cells, OBJECTIVES + 1), chutes),
        Tour("only one-way portals", [[1, 0] * len(islands)], islands, ferries),
    ]


def children_seconds() -> float:
    return os.times().children_user + os.times().children_system


def by_tileway(command: str, tour: Tour) -> tuple[list[int], float]:
    """The stops in order, by their numbers, and the seconds taken."""
    start, *objectives = (["land", *stop] for stop in tour.stops)
    quest = {
        "moves": 4,
        "costs": {"0": "wall", "1": 1},
        "maps": {"land": "land.csv"},
        "portals": [
            {"from": ["land", *a], "to": ["land", *b], "cost": cost, "one_way": True}
            for (a, b), cost in tour.portals.items()
        ],
        "start": start,
        "end": start,
        "objectives": [{"name": str(n), "at": at} for n, at in enumerate(objectives, 1)],
    }
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "land.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in tour.costs))
        file = Path(folder, "quest.json")
        file.write_text(json.dumps(quest))
        began = children_seconds()
        answer = subprocess.run([command, "quest", file, "--json"], stdout=subprocess.PIPE, check=True).stdout
        return [0, *map(int, json.loads(answer)["order"]), 0], children_seconds() - began


def cost_matrix(tour: Tour) -> NDArray[np.int64]:
    entry = {(x, y): cost for y, row in enumerate(tour.costs) for x, cost in enumerate(row) if cost}
    number = {cell: n for n, cell in enumerate(entry)}
    edges = dict(tour.portals)
    for x, y in entry:
        for to in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if to in entry:
                edges[(x, y), to] = min(entry[to], edges.get(((x, y), to), entry[to]))
    ends = np.array([(number[a], number[b]) for a, b in edges], dtype=np.int32)
    graph = csr_array((list(edges.values()), tuple(ends.T)), shape=(len(entry), len(entry)))
    stops = [number[stop] for stop in tour.stops]
    return np.array(dijkstra(graph, indices=stops)[:, stops], dtype=np.int64)


def by_pyvrp(tour: Tour, matrix: NDArray[np.int64], seconds: float) -> float:
    model = pyvrp.Model()
    places = [model.add_location(x, y) for x, y in tour.stops]
    model.add_depot(places[0])
    for place in places[1:]:
        model.add_client(place)
    model.add_vehicle_type(1)
    data = model.data().replace(distance_matrices=[matrix], duration_matrices=[np.zeros_like(matrix)])
    deadline = time.process_time() + seconds
    return float(pyvrp.solve(data, lambda _: time.process_time() > deadline, seed=1).cost())


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tileway", help="the command to measure")
    parser.add_argument("--seconds", type=float, default=30, help="PyVRP's time for each tour")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    worst = -1.0
    print(f"{'tour':22}{'Tileway':>9}{'seconds':>9}{'PyVRP':>9}{'gap':>9}")
    for tour in tours(random.Random(options.seed)):
        matrix = cost_matrix(tour)
        order, seconds = by_tileway(options.tileway, tour)
        cost = matrix[order[:-1], order[1:]].sum()
        peer = by_pyvrp(tour, matrix, options.seconds)
        worst = max(worst, cost / peer - 1)
        print(f"{tour.name:22}{cost:9.0f}{seconds:9.2f}{peer:9.0f}{cost / peer - 1:+9.2%}", flush=True)
    return 0 if worst <= TOLERANCE else 1


if __name__ == "__main__":
    sys.exit(main())
