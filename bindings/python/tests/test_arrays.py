"""What a map can be made from."""

import array
from fractions import Fraction

import numpy as np
import pytest

import tileway
from oracle import check_path
from tileway import WALL, Map, find_path

NUMBERS = np.random.default_rng(0).integers(0, 6, (7, 11))
NUMBERS[0, 0] = NUMBERS[6, 10] = 1
DTYPES = [
    "i1",
    "u1",
    "i2",
    ">u2",
    "i4",
    ">i4",
    "i8",
    "u8",
    "f2",
    ">f2",
    "f4",
    ">f4",
    "f8",
    ">f8",
    "g",
    "O",
    "?",
]


def unaligned(values):
    if values.dtype == object:
        return values
    return np.frombuffer(b"\0" + values.tobytes(), values.dtype, offset=1).reshape(values.shape)


ARRANGEMENTS = {
    "rows": lambda values: values,
    "columns": np.asfortranarray,
    "strided": lambda values: values.repeat(2, 0).repeat(3, 1)[::2, ::3],
    "reversed": lambda values: values[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": unaligned,
    "lists": lambda values: values.tolist(),
}


class Frame:
    """As much of a pandas frame as matters here: its items are its columns, by name."""

    def __init__(self, rows):
        self.rows = np.array(rows, object if isinstance(rows[0][0], str) else None)
        self.ndim = self.rows.ndim

    def __array__(self, dtype=None, copy=None):
        return self.rows

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, name):
        raise KeyError(name)

    def keys(self):
        return ["x", "y"]


@pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
@pytest.mark.parametrize("dtype", DTYPES)
def test_any_real_array_gives_the_same_map_and_path(dtype, arrange):
    given = arrange(NUMBERS.astype(dtype))
    costs = np.where(NUMBERS == 0, WALL, 1 if dtype == "?" else NUMBERS)
    np.testing.assert_array_equal(Map(given, zero="blocks").costs(), costs)
    path = find_path(given, (0, 0), (10, 6), tileway.Mover(corners="always"), zero="blocks")
    assert path.found
    check_path(path, costs, (0, 0), [(10, 6)], corners="always")


@pytest.mark.parametrize("dtype", ["u1", "i8", "f4", "f8"])
def test_zero_is_never_guessed(dtype):
    costs = np.array([[1, 0, 1]], dtype)
    for attempt in (lambda: Map(costs), lambda: find_path(costs, (0, 0), (2, 0))):
        with pytest.raises(ValueError, match=r'cell \(1, 0\) has cost 0.*zero="blocks"'):
            attempt()
    assert find_path(costs, (0, 0), (2, 0), zero="blocks").status == "unreachable"
    assert find_path(costs, (0, 0), (2, 0), zero="is_free").cost == 1


@pytest.mark.parametrize("zero", ["refuse", "blocks", "is_free"])
def test_false_blocks_whatever_zero_means(zero):
    floor = np.array([[True, False, True]])
    assert Map(floor, zero=zero).costs().tolist() == [[1, WALL, 1]]
    assert find_path(floor, (0, 0), (2, 0), zero=zero).status == "unreachable"


def test_a_mask_viewed_from_bytes_costs_one():
    assert find_path(np.array([[255, 255]], np.uint8).view(bool), (0, 0), (1, 0)).cost == 1


@pytest.mark.parametrize(
    "cells",
    [
        "1#\n21\n",
        "\ufeff1,wall\r\n2,1\r\n",
        [".#", "2."],
        (".#\n", "2.\n"),
        [[".", "#"], ["2", "."]],
        [[1, "wall"], [2, 1]],
        [[1, WALL], [Fraction(2), True]],
        np.array([".#", "2."]),
        np.array([".#", "2."], object),
        [np.array([".", "#"]), "2."],
        Frame([[".", "#"], [2, "."]]),
        Frame([".#", "2."]),
        np.array([[b".", b"#"], [b"2", b"."]]),
        np.array([[1, "wall"], [2, 1]], object),
        memoryview(array.array("d", [1, WALL, 2, 1])).cast("B").cast("d", (2, 2)),
        tileway.parse_grid(b".#\n2.\n"),
    ],
)
def test_other_ways_to_write_a_map(cells):
    assert Map(cells).costs().tolist() == [[1, WALL], [2, 1]]
    assert find_path(cells, (0, 0), (1, 1)).cost == 3


def test_rows_of_spaces_keep_their_place():
    for cells in (["  ", " #"], [[" ", " "], [" ", "#"]]):
        assert Map(cells).costs().tolist() == [[1, 1], [1, WALL]]


@pytest.mark.parametrize("closing", ["", "\n", "\n    ", "\n\n  "])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("margin", ["", " ", "    ", "\t"])
def test_indentation_is_no_floor(margin, line_end, closing):
    rows = ["S# ", "## ", "   ", "..G"]
    text = "".join(line_end + margin + row for row in rows) + closing
    np.testing.assert_array_equal(Map(text).costs(), Map(rows).costs())
    assert find_path(text, "S", "G").status == "unreachable"


def test_a_margin_that_could_be_floor_is_not_guessed():
    text = " S#\n ##\n"
    with pytest.raises(ValueError, match="dedent.*splitlines"):
        Map(text)
    assert Map(text.splitlines()).width == Map(" S#").width == 3


def test_terrains_as_an_array():
    land = Map([[0, 300], [7, 7]], others=1)
    land.set_cost((1, 1), 2)
    assert land.terrains().tolist() == [[0, 300], [7, 65535]]


def test_legends():
    assert Map([[0, 1, 7]], costs={0: 1, 1: "wall"}, others=3).costs().tolist() == [[1, WALL, 3]]
    assert Map([[0, 1]], others=3, zero="blocks").costs().tolist() == [[WALL, 3]]
    assert Map([[0, 1]], costs={1: 2}, zero="is_free").costs().tolist() == [[0, 2]]
    assert Map([[ord("1"), 1]], costs={"1": 2}, others=3).costs().tolist() == [[2, 3]]
    assert Map.from_terrain(np.array([[0.0, 1.0]]), {0: 2, 1: 3}).terrain((1, 0)) == 1
    assert Map("0é1", costs={"é": 5, 1: 2}, zero="blocks").costs().tolist() == [[WALL, 5, 2]]
    assert Map.from_rows([".#"]).terrain_costs == {ord("."): 1, ord("#"): WALL}
    assert Map(["..", ".."], layout="hex_odd_rows").layout == "hex_odd_rows"


@pytest.mark.parametrize(
    ("cells", "options", "error", "message"),
    [
        ([[1, -2]], {}, ValueError, r"cell \(1, 0\) has cost -2"),
        (np.array([[1], [np.nan]], "f4"), {}, ValueError, r"cell \(0, 1\) has cost"),
        ([[1, 2], [3]], {}, ValueError, "same length"),
        ([[".", "."], ["."]], {}, ValueError, "same length"),
        ([1, 2], {}, ValueError, r"\(height, width\), not \(2,\)"),
        (np.ones((2, 2, 3)), {}, ValueError, r"not \(2, 2, 3\)"),
        (np.ones((0, 3)), {}, ValueError, "no cells"),
        (np.ones((1, 70_000)), {}, ValueError, "too large"),
        (np.broadcast_to(np.uint8(1), (10**6, 10**6)), {}, ValueError, "too large"),
        (np.ones((2, 2), complex), {}, TypeError, "real numbers"),
        (np.ma.masked_equal([[1.0, 2.0]], 2), {}, ValueError, "masked"),
        (list(np.ma.masked_equal([[1.0, 2.0]], 2)), {}, ValueError, "masked"),
        (np.ma.masked_equal([[".", "x"]], "x"), {"others": 1}, ValueError, "masked"),
        ([[1, None]], {}, TypeError, r"at \[0, 1\], not None"),
        ("examples/maps/valley.txt", {}, ValueError, "pathlib.Path"),
        ("..x", {}, ValueError, "'x' at"),
        ([[1]], {"zero": "wall"}, ValueError, "'blocks'"),
        ([[1]], {"layout": "hex"}, ValueError, "hex_odd_rows"),
        ([[1, -1]], {"costs": {1: 1}}, ValueError, r"cell \(1, 0\) holds -1"),
        ([[1, 1.5]], {"costs": {1: 1}}, ValueError, "holds 1.5"),
        ([[1, 2]], {"costs": {1: 1}}, ValueError, "terrain 2"),
        ([[1]], {"costs": {1: False}}, TypeError, "a cost is"),
        ([[1]], {"costs": {1: np.False_}}, TypeError, "a cost is"),
        ([[0, 1]], {"costs": {"1": "wall"}, "others": 1}, ValueError, "write 1 in `costs`"),
        ([[1]], {"costs": [1]}, TypeError, "dict"),
    ],
)
def test_wrong_cells_are_explained(cells, options, error, message):
    with pytest.raises(error, match=message):
        Map(cells, **options)
    with pytest.raises(error, match=message):
        find_path(cells, (0, 0), (0, 0), **options)


def test_a_cell_off_the_map_explains_the_order():
    with pytest.raises(IndexError, match=r"x is the column.*array\[y, x\]"):
        find_path(np.ones((2, 5)), (0, 0), (1, 4))


@pytest.mark.parametrize(
    "goal", [(2**32, 0), (2**70, 0), (-1, 0), np.array([[2**32, 0]]), np.array([[2**63, 0]], "u8")]
)
def test_large_numbers_do_not_wrap_onto_the_map(goal):
    with pytest.raises(IndexError):
        find_path([[1, 1]], (0, 0), goal)


@pytest.mark.parametrize(
    "cell",
    [
        (0.5, 0),
        (0,),
        (0, 0, 0),
        3,
        {0, 1},
        b"\0\0",
        "S",
        np.zeros(2),
        np.zeros(2, bool),
        np.array(0),
        np.zeros((2, 2), int),
    ],
)
def test_what_is_no_cell(cell):
    with pytest.raises(TypeError, match="cell"):
        find_path([[1, 1]], cell, (0, 0))


def test_cells_in_many_forms():
    for goal in (
        [1, 0],
        np.array([1, 0], "u1"),
        (np.int64(1), 0),
        {(1, 0)},
        iter([(1, 0)]),
        np.array([[1, 0]], ">i2"),
    ):
        assert find_path([[1, 1]], np.zeros(2, int), goal)[-1] == (1, 0)


def test_cells_in_a_data_frame():
    strip, cells = Map.filled(4, 1), Frame([[1, 0], [3, 0]])
    assert find_path(strip, (0, 0), cells).cost == 1
    assert tileway.Batch(strip).find(cells, (0, 0)).costs.tolist() == [1, 3]
    assert tileway.Planner(strip).field_toward(cells).values.tolist() == [[1, 0, 1, 0]]


@pytest.mark.parametrize("count", [1, 2, 3])
def test_rows_and_columns_are_not_taken_for_cells(count):
    mask = np.zeros((4, 4), bool)
    mask[3, :count] = True
    with pytest.raises(TypeError, match="column_stack"):
        find_path(~mask, (0, 0), np.where(mask))
    with pytest.raises(TypeError, match="column_stack"):
        find_path(~mask, (0, 0), (1, 1), blockers=np.where(mask))


@pytest.mark.parametrize("blockers", [(1, 0), 1, (np.int64(1), np.int64(0))])
def test_what_is_not_several_cells(blockers):
    with pytest.raises(TypeError, match=r"as in \[\(x, y\)\]"):
        find_path([[1, 1]], (0, 0), (1, 0), blockers=blockers)


def test_layers_take_the_same_forms():
    for mask in ([[1, 0, 0.5]], np.array([[True, False, True]]), ".#.", np.array([[256, 0, 256]])):
        strip = Map.filled(3, 1)
        strip.add_layer("fog", mask)
        assert strip.costs().tolist() == [[1, WALL, 1]]
    with pytest.raises(ValueError, match=r"shape \(3, 1\)"):
        strip.add_layer("transposed", np.ones((3, 1)))
    strip.edit_layer("fog", (1, 0), np.True_)
    assert strip.layer_names == ("fog",) and strip.cost((1, 0)) == 1


def test_a_byte_map_is_written_in_place():
    tiles = np.array([[0, 255, 9], [0, 0, 0]], np.uint8)
    assert tileway.find_path_in_bytes(tiles, (0, 0), wall=255, goal=9, path=1).cost == 4
    assert tiles.tolist() == [[0, 255, 9], [1, 1, 1]]
    tiles.flags.writeable = False
    with pytest.raises(TypeError, match="writable"):
        tileway.find_path_in_bytes(tiles, (0, 0), wall=255, goal=9, path=2)
