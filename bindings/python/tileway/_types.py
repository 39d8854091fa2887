"""The names that signatures use."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Cell: TypeAlias = tuple[int, int]
CellLike: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
CellsLike: TypeAlias = Iterable[CellLike] | NDArray[np.integer[Any]]
AreaLike: TypeAlias = CellLike
Indices: TypeAlias = tuple[NDArray[np.int32], NDArray[np.int32]]
SeedsLike: TypeAlias = CellLike | CellsLike | str | Mapping[Any, float]
PlaceLike: TypeAlias = tuple[str | int, int, int] | tuple[str | int, CellLike | str]

FileName: TypeAlias = str | os.PathLike[str]
MapLike: TypeAlias = ArrayLike | Sequence[Sequence[float | str]] | str | os.PathLike[str]
CostLike: TypeAlias = float | Literal["wall"]
CostTable: TypeAlias = Mapping[Any, CostLike]
Legend: TypeAlias = Mapping[Any, CostLike]

Zero: TypeAlias = Literal["refuse", "blocks", "is_free"]
Corners: TypeAlias = Literal["never", "one", "always"]
Status: TypeAlias = Literal["start_blocked", "found", "partial", "goal_blocked", "unreachable"]
AnsweredBy: TypeAlias = Literal["search", "index"]
ImageFormat: TypeAlias = Literal["svg", "png"]
Layout: TypeAlias = Literal[
    "square",
    "hex_odd_rows",
    "hex_even_rows",
    "hex_odd_columns",
    "hex_even_columns",
    "staggered_odd_rows",
    "staggered_even_rows",
    "staggered_odd_columns",
    "staggered_even_columns",
]


class ReadOptions(TypedDict, total=False):
    """The keywords for reading a map. They are the keys of a legend file, and each format uses its own.

    legend: a legend file, over which the other keywords are laid.
    costs, wall, others: what symbols cost, which of them block, and the cost of all the rest.
    level: the name or number of one of several levels.
    separator: what stands between the cells of a row of text.
    tiles: the layers that give the cells their symbols.
    wall_layer, wall_property, wall_object, wall_shapes: what blocks in a Tiled or LDtk map.
    cost_property: the property that holds a tile's cost.
    portal_entity: the LDtk entities whose references are portals.
    pixels: what a picture's colours cost.
    trust_thresholds: follow a ROS map's free_thresh even where it makes unknown cells free.
    most_cells: how many cells the file may unpack to. Lower it for strangers' files.
    """

    legend: FileName
    costs: Legend
    wall: str | int | Iterable[str | int]
    others: CostLike
    level: str | int
    separator: Literal["detect", "none", "comma", "semicolon", "tab", "space"]
    tiles: str | Iterable[str]
    wall_layer: str | Iterable[str]
    wall_property: str | Iterable[str]
    wall_object: str | Iterable[str]
    wall_shapes: bool
    cost_property: str
    portal_entity: str | Iterable[str]
    pixels: Literal["detect", "maze", "grey"]
    trust_thresholds: bool
    most_cells: int
