"""The rules of a path, written without the library."""

import heapq
import math

import numpy as np

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]


def steps_from(costs, cell, moves=8, corners="never", diagonal=2**0.5):
    """Each cell that one step leads to, with the step's cost."""

    def is_open(x, y):
        return 0 <= y < len(costs) and 0 <= x < len(costs[0]) and costs[y][x] != math.inf

    x, y = cell
    for dx, dy in STEPS[:moves]:
        slanting = dx != 0 and dy != 0
        beside = int(is_open(x + dx, y)) + int(is_open(x, y + dy))
        if is_open(x + dx, y + dy) and (
            not slanting or beside >= {"never": 2, "one": 1, "always": 0}[corners]
        ):
            yield (x + dx, y + dy), float(costs[y + dy][x + dx]) * (diagonal if slanting else 1)


def dijkstra(costs, start, **rules):
    """The least cost from the start to each cell, as an array."""
    best = np.full(np.shape(costs), math.inf)
    waiting = [(0.0, tuple(start))] if costs[start[1]][start[0]] != math.inf else []
    while waiting:
        cost, (x, y) = heapq.heappop(waiting)
        if best[y, x] == math.inf:
            best[y, x] = cost
            for cell, step in steps_from(costs, (x, y), **rules):
                heapq.heappush(waiting, (cost + step, cell))
    return best


def check_path(path, costs, start, goals, **rules):
    """The path is legal and a cheapest one, or there is none."""
    best = dijkstra(costs, start, **rules)
    least = min(best[y, x] for x, y in goals)
    assert path.found == (least != math.inf)
    if not path.found:
        assert path.cells.shape == (0, 2)
        return
    cells = list(path)
    assert cells[0] == tuple(start) and cells[-1] in goals
    walked = sum(dict(steps_from(costs, a, **rules))[b] for a, b in zip(cells, cells[1:], strict=False))
    assert math.isclose(walked, least, rel_tol=1e-6) and math.isclose(path.cost, least, rel_tol=1e-6)


class Case:
    """A random map, mover and cells."""

    def __init__(self, seed):
        self.random = random = np.random.default_rng(seed)
        prices = [[1], [1, 2, 5], [0.25, 1, 7.5]][seed % 3]
        self.costs = random.choice(prices, random.integers(2, 14, 2)).astype(float)
        self.costs[random.random(self.costs.shape) < 0.2] = math.inf
        self.rules = {
            "moves": int(random.choice([4, 8])),
            "corners": str(random.choice(["never", "one", "always"])),
            "diagonal": float(random.choice([1, 1.4, 2**0.5])),
        }

    def cell(self):
        y, x = self.random.integers(self.costs.shape)
        return int(x), int(y)
