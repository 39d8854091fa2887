"""Times the package beside pyastar2d, tcod and scikit-image, and prints tables in Markdown.

Each peer gets its own array type and order, made outside the timing, and Tileway follows that peer's rules of
movement. Every answer's cells are made, and outside the timing its cost is checked against the other side's.
"""

# mypy: disable-error-code="import-not-found, import-untyped"
import argparse
import importlib.metadata
import math
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyastar2d
import tcod.path
from skimage.graph import MCP

import tileway
from lands import KINDS, Cell, Land, from_file, generated

# Both peers cut corners. pyastar2d and MCP price a diagonal at 1, and tcod at what it is told.
CHEBYSHEV = tileway.Mover(corners="always", diagonal=1)
MANHATTAN = tileway.Mover(moves=4)
OCTILE = tileway.Mover(corners="always", diagonal=1.5)

Pass = Callable[[], Sequence[Any]]


def race(*passes: Pass, seconds: float) -> list[tuple[float, Sequence[Any]]]:
    """Each side's best time and its answers. The sides take turns, at least twice and for about so long."""
    best: list[tuple[float, Sequence[Any]]] = [(math.inf, ())] * len(passes)
    began, rounds = time.perf_counter(), 0
    while rounds < 2 or time.perf_counter() - began < seconds:
        for side, run in enumerate(passes):
            before = time.perf_counter()
            answers = run()
            best[side] = min(time.perf_counter() - before, best[side][0]), answers
        rounds += 1
    return best


def walked(land: Land, paths: Sequence[Any], diagonal: float) -> list[float]:
    """The cost of each path of (x, y) cells, which must be an unbroken way between its query's ends."""
    totals = []
    for (start, goal), path in zip(land.queries, paths, strict=True):
        steps = np.abs(np.diff(path, axis=0))
        assert (tuple(path[0]), tuple(path[-1]), steps.max()) == (start, goal, 1)
        totals.append(np.where(steps.all(axis=1), diagonal, 1) @ land.costs[path[1:, 1], path[1:, 0]])
    return totals


def check_costs(land: Land, peer: str, ours: list[float], theirs: list[float]) -> None:
    excess = np.divide(theirs, ours) - 1
    assert np.isfinite(excess).all() and excess.min() > -1e-6, f"{peer} has a cheaper path on {land.name}"
    if excess.max() > 1e-6:
        print(f"{land.name}: paths of {peer} are up to {excess.max():.1%} too dear", file=sys.stderr)


def beside_pyastar2d(land: Land, mover: tileway.Mover, seconds: float) -> list[float]:
    """Tileway's microseconds with a kept map, and its leads with that and in one call."""
    weights = land.costs.astype(np.float32)
    planner = tileway.Planner(tileway.Map(weights), mover)
    flipped = [(start[::-1], goal[::-1]) for start, goal in land.queries]
    (peer, theirs), (once, single), (kept, ours) = race(
        lambda: [pyastar2d.astar_path(weights, *ends, allow_diagonal=mover.moves == 8) for ends in flipped],
        lambda: [tileway.find_path(weights, *ends, mover).cells for ends in land.queries],
        lambda: [planner.find(*ends).cells for ends in land.queries],
        seconds=seconds,
    )
    costs = walked(land, ours, 1)
    assert costs == walked(land, single, 1)
    check_costs(land, "pyastar2d", costs, walked(land, [path[:, ::-1] for path in theirs], 1))
    return [kept / len(ours) * 1e6, peer / kept, peer / once]


def beside_tcod(land: Land, seconds: float) -> float:
    """The lead with a kept map over the faster of tcod's two searches."""
    planner = tileway.Planner(tileway.Map(land.costs), OCTILE)
    costs = np.where(np.isfinite(land.costs), land.costs, 0).astype(np.int8).T  # indexed [x, y]
    classic = tcod.path.AStar(costs, diagonal=1.5)
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=costs, cardinal=2, diagonal=3))

    def with_finder(start: Cell, goal: Cell) -> Any:
        finder.clear()
        finder.add_root(start)
        return finder.path_to(goal)

    (first, tails), (second, whole), (kept, ours) = race(
        lambda: [classic.get_path(*start, *goal) for start, goal in land.queries],
        lambda: [with_finder(*ends) for ends in land.queries],
        lambda: [planner.find(*ends).cells for ends in land.queries],
        seconds=seconds,
    )
    headed = [np.array([start, *tail]) for (start, _), tail in zip(land.queries, tails, strict=True)]
    check_costs(land, "tcod's AStar", walked(land, ours, 1.5), walked(land, headed, 1.5))
    check_costs(land, "tcod's Pathfinder", walked(land, ours, 1.5), walked(land, whole, 1.5))
    return min(first, second) / kept


def field_leads(land: Land, seconds: float) -> list[float]:
    """Over dijkstra2d and MCP, for the costs from one cell to all. Each side keeps what it can."""
    x, y = seed = land.queries[len(land.queries) // 2][0]
    octile, chebyshev = (tileway.Planner(tileway.Map(land.costs), mover) for mover in (OCTILE, CHEBYSHEV))
    costs = np.where(np.isfinite(land.costs), land.costs, 0).astype(np.int8)
    mcp = MCP(land.costs, fully_connected=True)

    def dijkstra2d() -> Any:
        distances = tcod.path.maxarray(costs.shape, dtype=np.int32)
        distances[y, x] = 0
        return tcod.path.dijkstra2d(distances, costs, 2, 3, out=distances)

    (by_tcod, (doubled,)), (first, (ours,)), (by_mcp, (with_seed,)), (second, (squares,)) = race(
        lambda: [dijkstra2d()],
        lambda: [octile.field_from(seed).values],
        lambda: [mcp.find_costs([(y, x)])[0]],
        lambda: [chebyshev.field_from(seed).values],
        seconds=seconds,
    )
    np.testing.assert_allclose(ours, np.where(doubled == np.iinfo(np.int32).max, np.inf, doubled / 2))
    np.testing.assert_allclose(squares, with_seed - land.costs[y, x])
    return [by_tcod / first, by_mcp / second]


def print_row(name: str, figures: Sequence[float]) -> None:
    texts = [f"{figure:,.0f}" if figure >= 20 else f"{figure:.1f}" for figure in figures]
    print(f"| {name} | {' | '.join(texts)} |", flush=True)


def print_peers(lands: list[Land], small: list[Land], seconds: float) -> None:
    kept_titles = "Kept map, µs | pyastar2d | 4 moves | tcod"
    print(f"| Map | {kept_titles} | One call: pyastar2d | 4 moves | Field: dijkstra2d | MCP |")
    print("|---|" + "--:|" * 8)
    groups = {
        "Uniform": [land for land in lands if land.uniform],
        "Weighted": [land for land in lands if not land.uniform],
        "32 × 32": small,
    }
    for title, group in groups.items():
        rows = []
        for land in group:
            microseconds, kept, once = beside_pyastar2d(land, CHEBYSHEV, seconds)
            _, kept_four, once_four = beside_pyastar2d(land, MANHATTAN, seconds)
            with_tcod, fields = beside_tcod(land, seconds), field_leads(land, seconds)
            rows.append([microseconds, kept, kept_four, with_tcod, once, once_four, *fields])
            print_row(land.name, rows[-1])
        if rows:
            print_row(
                f"**{title}**", [statistics.geometric_mean(column) for column in zip(*rows, strict=True)]
            )


def print_overhead(baseline: Path, folder: Path) -> None:
    land = generated("caves", 128, 20_000)
    cells = tileway.Map(land.costs)
    index = tileway.Index.build(cells)
    searching, indexed, batch = (
        tileway.Planner(cells),
        tileway.Planner(cells),
        tileway.Batch(cells, threads=1),
    )
    indexed.use_index(index)
    batch.use_index(index)
    ends = np.array(land.queries, np.int32)
    starts, goals = ends[:, 0].copy(), ends[:, 1].copy()
    tileway.save_baked(folder / "map", cells, [index])
    np.savetxt(folder / "queries", ends.reshape(-1, 4), "%d")

    def one_by_one(planner: tileway.Planner) -> float:
        total = 0.0
        for start, goal in land.queries:
            path = planner.find(start, goal)
            total += path.cost if path.cells is not None else 0
        return total

    calls: list[tuple[str, str, Callable[[], float]]] = [
        ("`find` by a search, with `cells`", "search", lambda: one_by_one(searching)),
        ("`find` by an index, with `cells`", "index", lambda: one_by_one(indexed)),
        ("a query in a batch, by an index", "batch", lambda: float(batch.find(starts, goals).costs.sum())),
    ]
    print("\n| Call | C++, µs | Python, µs | Added |\n|---|--:|--:|--:|")
    command = [baseline, folder / "map", folder / "queries"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as native:
        assert native.stdin and native.stdout
        for title, word, run in calls:
            theirs = ours = math.inf
            for _ in range(7):
                print(word, file=native.stdin, flush=True)
                took, total = map(float, native.stdout.readline().split())
                before = time.perf_counter()
                assert math.isclose(run(), total)
                ours, theirs = min(ours, time.perf_counter() - before), min(theirs, took)
            times = (f"{seconds / len(ends) * 1e6:.2f}" for seconds in (theirs, ours, ours - theirs))
            print(f"| {title} | {' | '.join(times)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, help="each with its queries in MAP.scen")
    parser.add_argument("--baseline", type=Path, help="the program python_baseline, to measure the overhead")
    parser.add_argument("--queries", type=int, help="on each map; by default, more on few or small maps")
    options = parser.parse_args()

    def count_for(cells: int) -> int:
        """As many queries as the peers have time for."""
        return options.queries or min(max(80_000_000 // max(len(options.maps), len(KINDS)) // cells, 6), 200)

    lands = [from_file(file, count_for) for file in options.maps]
    lands = lands or [generated(kind, 512, count_for(512 * 512)) for kind in KINDS]
    counts = [len(land.queries) for land in lands]
    packages = ("pyastar2d", "tcod", "scikit-image", "numpy")
    print(
        f"Python {sys.version.split()[0]}",
        *(f"{name} {importlib.metadata.version(name)}" for name in packages),
        sep=", ",
    )
    print(f"{min(counts)} to {max(counts)} queries a map, and 200 on each of 32 × 32.\n")
    print_peers(lands, [generated(kind, 32, 200) for kind in KINDS], seconds=0.1)
    if options.baseline:
        with tempfile.TemporaryDirectory() as folder:
            print_overhead(options.baseline, Path(folder))


if __name__ == "__main__":
    main()
