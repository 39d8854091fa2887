"""The plain values that go into the engine and come out of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._types import Cell, CellLike, PlaceLike, Status

if TYPE_CHECKING:
    from ._core import Index, Map, Path, Walk, World


class BadFileError(OSError, ValueError):
    """A file makes no sense, or cannot be written."""


class CancelledError(Exception):
    """A progress callback returned False."""


class Visit(NamedTuple):
    """A cell as a search sees it: g is the cost so far, h a lower bound on the rest, and f their sum."""

    cell: Cell
    g: float
    h: float
    f: float


class Observer:
    """Watches a paused search. Override what you need, or pass any object with some of these methods."""

    def opened(self, visit: Visit) -> None:
        """The search has found a way to a cell, or a cheaper one."""

    def closed(self, visit: Visit) -> None:
        """The search has expanded a cell."""

    def restarted(self) -> None:
        """The map was edited under the search, which starts over: forget the visits so far."""

    def finished(self, path: Path) -> None:
        """The search is over."""


class Polyline(NamedTuple):
    """A path at any angle: straight lines between the centres of cells."""

    waypoints: NDArray[np.int32]
    length: float
    cost: float


class Answer(NamedTuple):
    """A finished request: its path or, if the query was wrong, the exception."""

    ticket: int
    path: Path | None
    error: Exception | None


class Pin(NamedTuple):
    """A mark on a Drawing."""

    cell: CellLike
    kind: Literal["start", "goal", "source", "objective", "portal", "door", "blocker", "no_stop"] = "goal"
    label: str = ""


class Place(NamedTuple):
    """A cell of one of a world's maps."""

    map: str
    x: int
    y: int

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Portal(NamedTuple):
    """A hop between two places."""

    start: Place
    to: Place
    cost: float
    one_way: bool


class Move(NamedTuple):
    """A step, named by its direction, or a hop, named 'P0' for the first portal."""

    name: str
    to: Place
    cost: float
    portal: int | None


@dataclass(frozen=True)
class Route:
    """A way through a world. It is true if it reaches its goal."""

    status: Status
    cost: float
    moves: tuple[Move, ...]

    @property
    def found(self) -> bool:
        return self.status == "found"

    def __bool__(self) -> bool:
        return self.found

    def __repr__(self) -> str:
        return f"<Route {self.status}, cost {self.cost:g}, {len(self.moves)} moves>"


@dataclass(frozen=True)
class Objective:
    """Collected by standing on it while holding all of `after`."""

    name: str
    at: PlaceLike
    after: Sequence[str] = ()


@dataclass(frozen=True)
class Door:
    """A wall until the objective that it needs is held."""

    at: PlaceLike
    needs: str


@dataclass(frozen=True)
class Quest:
    """Objectives to collect. Without an end it stops at the last; `held` is what is collected already."""

    start: PlaceLike
    objectives: Sequence[Objective] = ()
    doors: Sequence[Door] = ()
    end: PlaceLike | None = None
    held: Sequence[str] = ()


@dataclass(frozen=True)
class Leg:
    """The way to one objective, or to 'end'. `total` counts the legs before it too."""

    to: str
    cost: float
    total: float
    moves: tuple[Move, ...]

    def __repr__(self) -> str:
        return f"<Leg to {self.to!r}, cost {self.cost:g}, total {self.total:g}, {len(self.moves)} moves>"


@dataclass(frozen=True)
class Plan:
    """A way through a quest. It is true if one was found, and `optimal` if none is cheaper, with proof."""

    status: Literal["start_blocked", "found", "unreachable", "undecided"]
    cost: float
    optimal: bool
    order: tuple[str, ...]
    legs: tuple[Leg, ...]
    out_of_reach: tuple[str, ...]

    @property
    def found(self) -> bool:
        return self.status == "found"

    def __bool__(self) -> bool:
        return self.found


class Event(NamedTuple):
    """What one call of Walk.next() did. `objective` is the one picked up or headed for."""

    kind: Literal["step", "hop", "pick_up", "finished", "stuck"]
    move: Move | None
    at: Place
    cell_cost: float
    leg_cost: float
    total: float
    objective: str | None
    replanned: bool


def events_of(walk: Walk) -> Iterator[Event]:
    while not walk.finished:
        event = walk.next()
        yield event
        if event.kind == "stuck":
            return


class Marker(NamedTuple):
    """A Tiled object or an LDtk entity. `links` has the ids of the entities that it refers to."""

    name: str
    kind: str
    id: str
    cell: Cell
    links: tuple[str, ...]


class Baked(NamedTuple):
    """What a baked file holds."""

    map: Map
    indexes: tuple[Index, ...]
    note: bytes


class QuestFile(NamedTuple):
    """What a quest file holds."""

    world: World
    quest: Quest


class Scenario(NamedTuple):
    """Queries with their known lengths: a row of each array for each."""

    starts: NDArray[np.int32]
    goals: NDArray[np.int32]
    lengths: NDArray[np.float64]
