"""Queries, against the oracle."""

import math

import numpy as np
import pytest

import tileway
from oracle import Case, check_path, dijkstra
from tileway import WALL, Goal, Index, Map, Mover, Planner

SEEDS = range(30)


@pytest.mark.parametrize("seed", SEEDS)
def test_paths_are_cheapest_through_edits_layers_and_blockers(seed):
    case = Case(seed)
    land = Map(case.costs)
    land.add_layer("fog")
    planner = Planner(land, Mover(**case.rules))
    for turn in range(4):
        (x, y), start, blocker, *goals = (case.cell() for _ in range(5))
        if turn == 3:
            land.edit_layer("fog", (x, y), False)
        else:
            land.set_cost((x, y), 3)
        case.costs[y, x] = WALL if turn == 3 else 3
        check_path(planner.find(start, goals), case.costs, start, goals, **case.rules)
        blocked = case.costs.copy()
        if blocker != start:
            blocked[blocker[::-1]] = WALL
        check_path(planner.find(start, goals, blockers=[blocker]), blocked, start, goals, **case.rules)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_way_of_asking_agrees(seed):
    case = Case(seed)
    land, mover, start, goal = Map(case.costs), Mover(**case.rules), case.cell(), case.cell()
    planner = Planner(land, mover)
    path = planner.find(start, goal)
    check_path(path, case.costs, start, [goal], **case.rules)
    assert (
        tileway.find_path(case.costs, start, goal, mover)
        == path
        == tileway.find_path(land, start, goal, mover)
    )
    assert tileway.Batch(land, mover).find([start], [goal])[0] == path

    planner.begin(start, goal)
    while not planner.step(3):
        assert planner.searching
        with pytest.raises(ValueError, match="no answer yet"):
            _ = planner.path
    assert planner.path == path

    queue = tileway.RequestQueue(land, mover)
    ticket = queue.submit(start, goal)
    assert queue.work(10**6) == [(ticket, path, None)]

    planner.use_index(Index.build(land, mover))
    assert planner.indexed
    check_path(planner.find(start, goal), case.costs, start, [goal], **case.rules)
    assert planner.cost(start, goal) == pytest.approx(path.cost if path else WALL)


@pytest.mark.parametrize("seed", SEEDS)
def test_fields_ranges_and_matrices(seed):
    case = Case(seed)
    planner, start, goals = (
        Planner(Map(case.costs), Mover(**case.rules)),
        case.cell(),
        [case.cell(), case.cell()],
    )
    best = dijkstra(case.costs, start, **case.rules)
    np.testing.assert_allclose(planner.field_from(start).values, best)
    np.testing.assert_allclose(planner.field_from({start: 10}).values, best + 10)
    np.testing.assert_allclose(planner.cost_matrix([start], goals), [[best[y, x] for x, y in goals]])
    assert planner.field_toward(goals).value(start) == pytest.approx(min(best[y, x] for x, y in goals))

    reach = planner.range(start, 4.123)
    np.testing.assert_array_equal(reach.cells, np.argwhere(best <= 4.123)[:, ::-1])
    np.testing.assert_allclose(reach.costs, best[best <= 4.123])
    for cell in list(reach)[-1:]:
        assert cell in reach
        check_path(reach.path_to(cell), case.costs, start, [cell], **case.rules)


def test_a_path_as_a_python_value():
    path = tileway.find_path(["..", "#."], (0, 0), (1, 1), facing="up")
    assert (list(path), len(path), path[-1], path.turns) == ([(0, 0), (1, 0), (1, 1)], 3, (1, 1), 2)
    assert path[:0:-1] == ((1, 1), (1, 0))
    assert path.cells.dtype == np.int32 and np.array(path, float).tolist() == [[0, 0], [1, 0], [1, 1]]
    with pytest.raises(ValueError, match="read-only"):
        path.cells[0] = 5
    with pytest.raises(IndexError):
        path[3]
    none = tileway.find_path([".#."], (0, 0), (2, 0))
    assert (bool(none), repr(none), none.moves, none.waypoints.shape) == (
        False,
        "<Path unreachable>",
        [],
        (0, 2),
    )
    assert np.ones((1, 3))[none.indices].size == 0 and path != none and path != 1


def test_a_mover_as_a_python_value():
    tank = Mover(moves=4, size=2, costs={"~": "wall"})
    assert repr(tank) == "Mover(moves=4, costs={126: inf}, size=2)"
    assert tank.replace(size=1, costs=None) == Mover(moves=4) != tank
    assert len({tank, tank.replace(), Mover()}) == 2
    with pytest.raises(AttributeError):
        tank.size = 3
    with pytest.raises(ValueError, match="4 or 8"):
        Planner(Map.filled(1, 1), Mover(moves=260))


def test_goals():
    planner = Planner(Map(["#......##."]))
    assert planner.find((1, 0), Goal((7, 0)).within(3))[-1] == (4, 0)
    assert planner.find((1, 0), Goal.next_to((7, 0, 2, 1)))[-1] == (6, 0)
    assert planner.find((1, 0), [(3, 0), (5, 0)], no_stop={(3, 0)})[-1] == (5, 0)
    assert planner.find((1, 0), (6, 0), cost_limit=2, nearest=True)[-1] == (3, 0)
    assert planner.find((0, 0), (2, 0), escape=True).found
    assert planner.find((1, 0), []).status == "goal_blocked"
    assert repr(Goal([(1, 2), (3, 4)]).within(2)) == "Goal([(1, 2), (3, 4)]).within(2.0, 0.0)"


def test_barriers_and_layouts():
    strip = Map.filled(3, 1)
    planner = Planner(strip)
    strip.set_one_way((1, 0), "R")
    assert strip.one_way((1, 0)) == "R" and planner.find((0, 0), (2, 0)) and not planner.find((2, 0), (0, 0))
    strip.set_one_way((1, 0), None)
    strip.set_thin_wall((1, 0), "right")
    assert strip.has_thin_wall((2, 0), "l") and planner.step_cost((1, 0), "R") == WALL
    with pytest.raises(ValueError, match="'UL'"):
        strip.set_thin_wall((0, 0), "sideways")
    assert tileway.find_path(np.ones((4, 4)), (0, 0), (1, 3), layout="hex_odd_rows").moves == ["SE"] * 3
    assert tileway.neighbour((0, 1), "SE", "hex_odd_rows") == (1, 2)
    assert (tileway.direction_between((0, 0), (1, 1)), tileway.distance((0, 0), (3, 4))) == ("DR", 5)


def test_sight_and_stored_paths():
    plain = Map.filled(9, 9)
    planner = Planner(plain)
    path = planner.find((0, 0), (8, 6))
    line = planner.smooth(path)
    assert (line.waypoints.tolist(), line.length) == ([[0, 0], [8, 6]], 10)
    assert planner.first_obstacle(path.cells) is None and planner.would_disconnect(
        (4, 0, 1, 9), (0, 0), (8, 6)
    )
    plain.set_cost((4, 0, 1, 9), math.inf)
    assert planner.first_obstacle(path) == 4 and planner.cell_cost((4, 4)) == WALL
    assert not planner.line_of_sight((0, 0), (8, 6)) and not planner.connected((0, 0), (8, 6))


def test_a_field_leads_the_way():
    planner = Planner(Map.filled(6, 1))
    field = planner.field_toward({(0, 0): 0, (5, 0): -2})
    assert field.directions.tolist() == [[8, 2, 0, 0, 0, 8]]
    assert (field.direction((2, 0)), field.next((2, 0)), field.direction((0, 0))) == ("R", (3, 0), None)
    assert planner.field_fleeing((1, 0)).next((2, 0)) == (3, 0)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_over_many_rounds_gives_a_planners_answers(threads):
    case = Case(1)
    land = Map(case.costs)
    starts, goals = (np.array([case.cell() for _ in range(4000)]) for _ in range(2))
    paths = tileway.Batch(land, threads=threads).find(starts, goals)
    expected = list(map(Planner(land).find, starts, goals))
    assert list(paths) == expected
    assert paths.statuses.tolist() == [path.status for path in expected]
    assert paths.costs.tolist() == [path.cost if path else WALL for path in expected]
    assert [cells.tolist() for cells in np.split(paths.cells, paths.offsets[1:-1])] == [
        path.cells.tolist() for path in expected
    ]


def test_a_batch_shares_single_ends_and_options():
    batch = tileway.Batch(Map.filled(5, 1))
    assert batch.find((0, 0), [(1, 0), (4, 0)], blockers=[(3, 0)]).costs.tolist() == [1, WALL]
    assert batch.find([(0, 0), (1, 0)], Goal((4, 0)).within(1)).costs.tolist() == [3, 2]
    assert batch.find([], np.empty((0, 2))).cells.shape == (0, 2)
    with pytest.raises(ValueError, match="2 starts but 3 goals"):
        batch.find([(0, 0)] * 2, [(0, 0)] * 3)


def test_wrong_queries_among_right_ones():
    strip = Map.filled(5, 1)
    with pytest.raises(IndexError, match="query 1: the goal"):
        tileway.Batch(strip).find((0, 0), [(1, 0), (9, 0)])
    paths = tileway.Batch(strip).find((0, 0), [(1, 0), (9, 0)], keep_errors=True)
    assert paths.statuses.tolist() == ["found", "error"] and np.isnan(paths.costs[1])
    with pytest.raises(IndexError, match="off the 5x1 map"):
        list(paths)

    queue = tileway.RequestQueue(strip)
    wrong, dropped = queue.submit((0, 0), (9, 0)), queue.submit((0, 0), (1, 0))
    assert queue.cancel(dropped) and queue.pending == 1
    (answer,) = queue.work(100)
    assert answer.ticket == wrong and answer.path is None and isinstance(answer.error, IndexError)


def test_progress_can_end_a_build():
    land = Map(Case(1).costs)
    shares = []
    Index.build(land, progress=shares.append)
    assert shares == sorted(shares) and shares[-1] == 1
    with pytest.raises(tileway.CancelledError):
        Index.build(land, progress=lambda done: np.float64(done) < 0.5)
    with pytest.raises(ZeroDivisionError):
        Index.build(land, threads=2, progress=lambda done: done < 0.5 or 1 / 0)


@pytest.mark.parametrize("flag", [True, False, np.True_])
def test_diagonal_is_no_switch(flag):
    with pytest.raises(TypeError, match="moves=4"):
        Mover(diagonal=flag)


def test_a_slice_of_paths():
    paths = tileway.Batch(Map.filled(5, 1)).find((0, 0), [(x, 0) for x in range(5)])
    assert paths[::-2].costs.tolist() == [4, 2, 0] and list(paths[1:3]) == list(paths)[1:3] and not paths[9:]
