"""Threads, observers, signals and lifetimes."""

import gc
import itertools
import pickle
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

import tileway
from tileway import Index, Map, Planner

HILLS = np.random.default_rng(0).integers(1, 9, (24, 24))
FAR = (23, 23)


def together(*jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        return [future.result() for future in [pool.submit(job) for job in jobs]]


@pytest.fixture
def switch_interval():
    usual = sys.getswitchinterval()
    yield sys.setswitchinterval
    sys.setswitchinterval(usual)


def test_other_threads_run_during_work(switch_interval):
    planner = Planner(Map(np.tile(HILLS, (10, 10))))
    switch_interval(1000)  # so that only a call that lets go of the GIL lets the other thread in
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    other.start()
    go.set()
    for _ in range(2000):
        if not ran:
            planner.find((0, 0), (239, 239))
    assert ran
    other.join()


def test_threads_share_everything_while_the_map_is_edited(switch_interval):
    switch_interval(1e-5)
    land = Map(HILLS)
    planner, batch, queue, index = (
        Planner(land),
        tileway.Batch(land, threads=2),
        tileway.RequestQueue(land),
        Index.build(land),
    )
    costs = [planner.cost((0, 0), FAR) + extra for extra in (0, 100, 100 * 2**0.5)]

    def ask():
        for turn in range(60):
            land.set_cost(FAR, HILLS[FAR] + turn % 2 * 100)
            planner.use_index(index)
            batch.use_index(index)
            queue.submit((0, 0), FAR)
            found = [planner.find((0, 0), FAR).cost, *batch.find([(0, 0)] * 3, FAR).costs]
            found += [answer.path.cost for answer in queue.work(300)]
            assert all(costs[0] - 1e-3 < cost < costs[2] + 1e-3 for cost in found)
            planner.drop_index()
            assert pickle.loads(pickle.dumps(land)).shape == HILLS.shape

    together(ask, ask, ask)


def test_threads_share_a_walk():
    world = tileway.World()
    world.add_map("road", Map.filled(401, 1))
    walk = tileway.Walk(world, ("road", 0, 0), ("road", 400, 0))
    seen = together(*[lambda: [walk.next().at.x for _ in range(100)]] * 4)
    assert sorted(itertools.chain(*seen)) == list(range(1, 401))


def test_observers_that_use_each_others_planners_do_not_deadlock():
    land = Map(HILLS)
    first, second = Planner(land), Planner(land)
    both_inside = threading.Barrier(2, timeout=60)

    def search(own, other):
        costs = []

        def finished(path):
            both_inside.wait()
            costs.extend([path.cost, other.find((0, 0), FAR).cost])

        own.begin((0, 0), FAR, observer=SimpleNamespace(finished=finished))
        own.step(10**9)
        return costs

    cost = first.find((0, 0), FAR).cost
    assert together(lambda: search(first, second), lambda: search(second, first)) == [[cost, cost]] * 2


def test_threads_replace_each_others_observed_searches(switch_interval):
    switch_interval(1e-5)
    planner = Planner(Map(HILLS))

    def search(row):
        seen = []
        for _ in range(100):
            planner.begin(
                (0, row),
                (3, row),
                observer=SimpleNamespace(closed=seen.append, finished=lambda p: rows.add((row, p[0][1]))),
            )
            try:
                planner.step(100)
            except ValueError as error:
                assert "step" in str(error)

    rows = set()
    together(lambda: search(0), lambda: search(5), lambda: [planner.cancel() for _ in range(50)])
    assert rows <= {(0, 0), (5, 5)}  # no observer hears of another's search


def test_an_observer_sees_the_search_and_may_edit_the_map():
    strip = Map.filled(4, 1)
    planner, events = Planner(strip), []

    class Watcher(tileway.Observer):
        def closed(self, visit):
            events.append(visit)
            strip.set_cost((3, 0), 5)

        def restarted(self):
            events.clear()

    planner.begin((0, 0), (3, 0), observer=Watcher(), plain_a_star=True)
    while not planner.step(1):
        pass
    assert planner.path.cost == 7 and events[:2] == [((0, 0), 0, 3, 3), ((1, 0), 1, 2, 3)]


@pytest.mark.parametrize("hook", ["opened", "closed", "finished"])
def test_an_observer_may_cancel_begin_again_or_raise(hook):
    planner = Planner(Map(HILLS))

    def run(action):
        planner.begin((0, 0), FAR, observer=SimpleNamespace(**{hook: lambda _: action()}))
        return planner.step(10**9)

    assert not run(planner.cancel) and not planner.searching
    assert not run(lambda: planner.begin((0, 0), (1, 0)))
    assert planner.step(10**9) and planner.path[-1] == (1, 0)
    with pytest.raises(ZeroDivisionError):
        run(lambda: 1 / 0)
    if hook != "finished":
        with pytest.raises(ValueError, match="own observer"):
            run(lambda: planner.step(1))
    assert planner.find((0, 0), FAR).found


def test_what_is_no_observer():
    with pytest.raises(TypeError, match="opened, closed"):
        Planner(Map(HILLS)).begin((0, 0), FAR, observer=print)


def test_an_observers_finalizer_may_use_the_planner():
    planner, costs = Planner(Map.filled(3, 1)), []

    class Parting(tileway.Observer):
        def __del__(self):
            costs.append(planner.cost((0, 0), (2, 0)))

    planner.begin((0, 0), (1, 0), observer=Parting())
    planner.cancel()
    assert costs == [2]


def test_a_cycle_through_an_observer_is_collected():
    watcher = tileway.Observer()
    watcher.planner = Planner(Map(HILLS))
    watcher.planner.begin((0, 0), FAR, observer=watcher)
    watcher.planner.step(5)
    alive = weakref.ref(watcher.planner)
    del watcher
    gc.collect()
    assert alive() is None


def test_objects_may_be_dropped_in_any_order():
    for order in itertools.permutations(range(4)):
        land = Map(HILLS)
        objects = [land, Planner(land), Index.build(Map.filled(2, 2)), tileway.Batch(land, threads=2)]
        del land
        arrays = (
            objects[1].find((0, 0), FAR).cells,
            objects[1].field_from(FAR).values,
            objects[3].find(FAR, FAR).cells,
        )
        copies = [array.copy() for array in arrays]
        for gone in order:
            objects[gone] = None
            assert all(asker.find((0, 0), FAR) for asker in objects[1::2] if asker is not None)
        assert all(map(np.array_equal, arrays, copies))


def test_ctrl_c_stops_a_build_a_batch_and_a_cost_matrix(run_python):
    program = """
        import signal, threading, numpy as np, tileway
        signal.signal(signal.SIGINT, signal.default_int_handler)
        land = tileway.Map(np.random.default_rng(0).integers(1, 9, (700, 700)))
        batch = tileway.Batch(land, threads=1)
        returned = []  # a signal that is only heard after the work would leave its result here
        starts = [np.zeros((10**5, 2), int)]
        for work in (
            lambda: map(tileway.Index.build, [land]),
            lambda: map(batch.find, starts, [(300, 300)]),
            lambda: map(tileway.Planner(land).cost_matrix, starts, [[(300, 300)]]),
        ):
            try:
                threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
                returned.extend(work())
            except KeyboardInterrupt:
                print(len(returned), len(batch.find((0, 0), (1, 1))))
    """
    assert run_python(program) == "0 1\n0 1\n0 1"


def test_daemon_threads_at_work_do_not_spoil_the_exit(run_python):
    program = """
        import threading, time, types, numpy as np, tileway
        hills = np.ones((40, 40), np.int16)
        planner = tileway.Planner(tileway.Map(hills))
        def watch(own=tileway.Planner(planner.map)):
            own.begin((0, 0), (39, 39), observer=types.SimpleNamespace(opened=lambda visit: time.sleep(0)), plain_a_star=True)
            own.step(10**6)
        def forever(work):
            while True:
                work()
        for work in (watch, lambda: planner.find((0, 0), (9, 9)).cells, lambda: tileway.find_path(hills, (0, 0), (9, 9)),
                     lambda: tileway.Index.build(planner.map, progress=lambda done: time.sleep(0))):
            threading.Thread(target=forever, args=[work], daemon=True).start()
        time.sleep(0.1)
        print("done")
    """
    assert run_python(program) == "done"


def test_a_batch_refuses_after_a_fork(run_python):
    program = """
        import os, warnings, tileway
        warnings.simplefilter("ignore")
        land = tileway.Map.filled(9, 9)
        batch = tileway.Batch(land, threads=3)
        if os.fork() == 0:
            try:
                batch.find((0, 0), (8, 0))
            except RuntimeError:
                del batch
                print(tileway.Batch(land).find((0, 0), (8, 0)).costs[0])
        else:
            print(os.wait()[1], batch.find((0, 0), (8, 0)).costs[0])
    """
    assert run_python(program) == "8.0\n0 8.0"


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
def test_no_memory_is_an_exception(run_python):
    program = """
        import resource, tileway
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
        try:
            tileway.Map.filled(16384, 16384)
        except MemoryError:
            print("refused")
    """
    assert run_python(program) == "refused"
