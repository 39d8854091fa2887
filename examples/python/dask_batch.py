"""Spreads a large batch over a Dask cluster. Run as a program, it starts one on this machine."""

import numpy as np
from distributed import Client, LocalCluster
from numpy.typing import NDArray

import tileway

Cells = NDArray[np.int32]


def answer(world: tileway.Map, index: tileway.Index, starts: Cells, goals: Cells) -> tileway.Paths:
    batch = tileway.Batch(world, index.mover, threads=1)  # the cluster has the threads
    batch.use_index(index)
    return batch.find(starts, goals)


def find_on_cluster(
    client: Client, world: tileway.Map, index: tileway.Index, starts: Cells, goals: Cells, parts: int
) -> list[tileway.Paths]:
    """The answers for each part of the queries, in order. The map and index go to each worker once."""
    shared = client.scatter([world, index], broadcast=True)
    pieces = zip(np.array_split(starts, parts), np.array_split(goals, parts), strict=True)
    futures = [client.submit(answer, *shared, *piece) for piece in pieces]
    return list(client.gather(futures))


def main() -> None:
    random = np.random.default_rng(1)
    floor = np.kron(random.random((32, 32)) > 0.25, np.ones((4, 4), dtype=bool))
    world = tileway.Map(floor)
    index = tileway.Index.build(world)
    starts, goals = random.choice(np.argwhere(floor)[:, ::-1], (2, 20_000))

    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        parts = find_on_cluster(client, world, index, starts, goals, parts=8)

    serial = answer(world, index, starts, goals)
    same = [path for part in parts for path in part] == list(serial)
    print(f"{len(serial)} paths, {'the same as' if same else 'DIFFERENT from'} the serial ones")


if __name__ == "__main__":
    main()
