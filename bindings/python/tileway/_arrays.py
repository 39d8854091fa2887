"""Brings whatever NumPy can read into the few forms that the engine takes. The values are checked there."""

import os
import re
import reprlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._core import _check_size


def _refuse_masked(source: object) -> None:
    if any(map(np.ma.is_masked, source if isinstance(source, list | tuple) else [source])):
        raise ValueError("the array has masked items; say what they are, as in array.filled(tileway.WALL)")


def _floats(objects: NDArray[Any]) -> NDArray[np.float64]:
    numbers = np.empty(objects.shape)
    for position, item in np.ndenumerate(objects):
        try:
            numbers[position] = float(item)
        except (TypeError, ValueError, OverflowError) as error:
            raise TypeError(
                f"a real number is needed at {list(position)}, not {reprlib.repr(item)}"
            ) from error
    return numbers


def _real(source: object) -> NDArray[Any]:
    _refuse_masked(source)
    try:
        array = np.asarray(source)
    except ValueError as error:
        raise ValueError("the rows must all have the same length, and hold numbers") from error
    if array.dtype.kind == "O" and array.ndim > 0:  # huge integers, fractions, a data frame of mixed columns
        if all(isinstance(item, bool | np.bool_) for item in array.flat):
            return array.astype(np.bool_)
        return _floats(array)
    if array.dtype.kind not in "biuf":
        kind = array.dtype if isinstance(source, np.ndarray) else type(source).__name__
        raise TypeError(f"an array of real numbers is needed, not {kind}")
    return array


def _grid(source: object) -> NDArray[Any]:
    array = _real(source)
    if array.ndim != 2:
        raise ValueError(f"a map's array has the shape (height, width), not {array.shape}")
    _check_size(array.shape[1], array.shape[0])  # before any copy is made
    return array


def _block(array: NDArray[Any], dtype: type[np.generic]) -> NDArray[Any]:
    """One aligned block in row order and native byte order, copied only if it is not that already."""
    return np.require(array, np.dtype(dtype), ("C", "A", "E"))


def doubles(source: object) -> NDArray[np.float64]:
    array = _grid(source)
    if array.dtype.kind == "b":
        return _block(np.where(array, 1.0, np.inf), np.float64)
    if array.itemsize <= 8:
        return _block(array, np.float64)
    with np.errstate(over="ignore", under="ignore"):
        narrowed = _block(array, np.float64)
    if (np.isinf(narrowed) != np.isinf(array)).any() or ((narrowed == 0) != (array == 0)).any():
        raise ValueError("a cost is beyond the range of float64; scale the costs")
    return narrowed


def costs(source: object) -> NDArray[Any]:
    """The narrowest exact form for one query. Only booleans become bytes, of which 0 must then block."""
    array = _grid(source)
    if array.dtype.kind == "b":
        return _block(array, np.uint8)
    return _block(array, np.float32) if np.can_cast(array.dtype, np.float32) else doubles(array)


def mask(source: object) -> NDArray[np.bool_]:
    array = _grid(source)
    if array.dtype.kind == "f" and np.isnan(array).any():
        raise ValueError("a layer cannot hold NaN; use 0 or False to block")
    return _block(array, np.bool_)


def terrain(source: object) -> NDArray[np.uint16]:
    array = _grid(source)
    with np.errstate(invalid="ignore"):
        codes = _block(array, np.uint16)
    if not np.array_equal(codes, array):
        y, x = np.argwhere(codes != array)[0]
        raise ValueError(
            f"cell ({x}, {y}) holds {array[y, x]}, but a terrain code is a whole number from 0 to 65534"
        )
    return codes


def cells(source: object) -> NDArray[np.int32]:
    array = _real(source)
    if array.shape in ((0,), (0, 2)):
        return np.empty((0, 2), np.int32)
    if array.ndim != 2 or array.shape[1] != 2:
        raise ValueError(f"an array of cells has a row (x, y) for each, and not the shape {array.shape}")
    if array.dtype.kind not in "iu":
        raise TypeError(f"cells are whole numbers, not {array.dtype}")
    # A number that int32 cannot hold must stay off the map, and not wrap round onto it.
    limits = np.iinfo(np.int32)
    if not np.can_cast(array.dtype, np.int32) and (array.min() < limits.min or array.max() > limits.max):
        array = array.astype(np.float64).clip(limits.min, limits.max)
    return _block(array, np.int32)


def _unindented(source: str) -> str:
    """A space is floor, so a margin would shift every cell and open a way round the left of the map."""
    lines = re.split(r"\r\n?|\n", source)
    rows = [line for line in lines if line.strip()]
    margin = os.path.commonprefix([row[: len(row) - len(row.lstrip(" \t"))] for row in rows])
    if not margin or len(lines) == 1:
        return source
    if lines[0]:
        raise ValueError(
            "every row begins with a space, which could be indentation or floor; "
            "pass textwrap.dedent(text) to drop it, or text.splitlines() to keep it"
        )
    if not lines[-1].strip():
        lines.pop()  # before the closing quotes
    return "\n".join(line[len(margin) :] for line in lines)


def text(source: object) -> tuple[str, str] | None:
    """Text and the separator of its cells, if the source is text or rows of it."""
    if isinstance(source, str):
        return _unindented(source), "detect"
    source = _listed(source, dimensions=1)
    if isinstance(source, list | tuple) and source and all(isinstance(row, str) for row in source):
        return "\n".join(row.rstrip("\r\n") for row in source), "none"
    return None


def symbols(source: object) -> tuple[list[str], NDArray[np.uint32]] | None:
    """The distinct symbols and each cell's position among them, if the source is rows that hold strings."""
    source = _listed(source, dimensions=2)
    if not isinstance(source, list | tuple):
        return None
    rows: list[Any] = [_listed(row, dimensions=1) for row in source]
    if not all(isinstance(row, list | tuple | str) for row in rows):
        return None
    if not any(issubclass(kind, str) for row in rows for kind in set(map(type, row))):
        return None
    seen: dict[str, int] = {}
    numbers = [[seen.setdefault(str(item), len(seen)) for item in row] for row in rows]
    return list(seen), _block(_grid(numbers), np.uint32)


def _listed(source: object, dimensions: int) -> object:
    """An array or data frame that may hold strings as lists, and anything else as it is."""
    if getattr(source, "ndim", None) != dimensions:
        return source
    array = np.asarray(source)
    if array.dtype.kind not in "OSUT":
        return source
    _refuse_masked(source)
    return (array.astype(str) if array.dtype.kind == "S" else array).tolist()


def exported(array: NDArray[Any], dtype: Any, copy: bool | None) -> NDArray[Any]:
    """What __array__ returns."""
    return array.astype(dtype or array.dtype, copy=bool(copy))
