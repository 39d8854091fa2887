"""Files, pickles, pictures, worlds and quests."""

import copy
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import tileway
from tileway import WALL, Door, Goal, Index, Map, Mover, Objective, Planner, Quest

TOWN = "examples/maps/town.tmx"


def repickled(value):
    return pickle.loads(pickle.dumps(value))


def test_a_movers_numbers_match_a_read_map_or_are_refused():
    land = tileway.Map("1,5,12")
    assert tileway.find_path(land, (0, 0), (2, 0), tileway.Mover(costs={"5": 1, 12: 2})).cost == 3
    with pytest.raises(ValueError, match="no terrain 5, but has terrain 53"):
        tileway.Planner(land, tileway.Mover(costs={5: 1}))


def test_keywords_do_what_a_legend_file_does():
    by_file = tileway.read_map(Path(TOWN), legend="examples/maps/town-legend.yaml")
    by_keywords = tileway.read_map(TOWN, wall_layer="walls", wall_object=["cart"], costs={"mud": 5})
    np.testing.assert_array_equal(by_file.costs(), by_keywords.costs())
    assert set(by_file.costs().flat) == {1, 5, WALL}
    with pytest.raises(TypeError, match="wall_layers"):
        tileway.read_map(TOWN, wall_layers="walls")


def test_every_keyword_in_the_stub_is_known():
    assert (
        tileway.read_map("examples/maps/maze.png", **dict.fromkeys(tileway.ReadOptions.__annotations__)).width
        > 1
    )


def test_places_go_by_name():
    town = tileway.read_map(TOWN, wall_property="collides")
    player = next(marker for marker in town.grid.markers if marker.name.lower() == "player")
    assert tileway.find_path(town, "player", "exit")[0] == player.cell == town.grid.find_cell("player")
    with pytest.raises(ValueError, match="nobody"):
        tileway.find_path(town, "nobody", "exit")

    desert = Map(tileway.parse_grid("S;sand;sand;well", separator="semicolon"), costs={"sand": 3}, others=1)
    assert tileway.find_path(desert, "S", Goal.on_terrain(desert.grid.terrain("well"))).cost == 7
    assert desert.grid.cells.tolist() == [[0, 1, 1, 2]] and desert.grid.cells_with("well").tolist() == [
        [3, 0]
    ]

    office = tileway.read_grid("examples/maps/office.yaml")
    assert office.cell_at(*office.metres_of((2, 3))) == (2, 3)


def test_files_that_cannot_be_read(tmp_path):
    for read in (tileway.read_map, tileway.read_world, tileway.read_quest, tileway.load_baked, Map):
        with pytest.raises(FileNotFoundError):
            read(tmp_path / "missing")
        with pytest.raises(IsADirectoryError):
            read(tmp_path)
    broken = tmp_path / "br\udcffken é.txt"
    broken.write_text("...\n..\n")
    with pytest.raises(tileway.BadFileError, match=r"ken é.txt:2"):
        tileway.read_map(broken)
    with pytest.raises(OSError, match="level="):
        tileway.read_map("examples/maps/keep.ldtk")
    with pytest.raises(OSError):
        tileway.save_baked(tmp_path / "no" / "folder", Map.filled(1, 1))


def test_a_scenario(tmp_path):
    (tmp_path / "a.map").write_text("type octile\nheight 1\nwidth 3\nmap\n...\n")
    (tmp_path / "a.scen").write_text("version 1\n0\ta.map\t3\t1\t0\t0\t2\t0\t2\n")
    land = tileway.read_map(tmp_path / "a.map")
    starts, goals, lengths = tileway.read_scenario(tmp_path / "a.scen", land)
    assert tileway.Batch(land).find(starts, goals).costs.tolist() == lengths.tolist() == [2]


def test_a_baked_file(tmp_path):
    land = Map([[1, 2], [3, 4]])
    tileway.save_baked(tmp_path / "level", land, [Index.build(land)], note=b"\0mine")
    loaded, (index,), note = tileway.load_baked(tmp_path / "level")
    assert note == b"\0mine" and tileway.bake(loaded, [index], note=note) == (tmp_path / "level").read_bytes()
    loaded.set_cost((0, 0), 9)
    assert repickled(index).mover == Mover()
    with pytest.raises(ValueError):
        tileway.bake(loaded, [index])
    with pytest.raises(tileway.BadFileError):
        tileway.load_baked(tileway.bake(land)[:-8])


def test_a_pickled_map_keeps_its_edits_and_names():
    town = tileway.read_map(TOWN, wall_property="collides")
    town.add_layer("fog")
    town.edit_layer("fog", (1, 1), False)
    town.set_thin_wall((2, 2), "U")
    for twin in (repickled(repickled(town)), copy.deepcopy(town), copy.copy(town), town.clone()):
        np.testing.assert_array_equal(twin.costs(), town.costs())
        assert twin.has_thin_wall((2, 2), "U") and twin.grid.markers == town.grid.markers
        twin.remove_layer("fog")
    assert town.layer_names == ("fog",)


def test_edits_move_no_name_in_a_copy():
    land = Map("S.é.G", costs={"é": 2})
    land.set_cost((0, 0), 5)
    land.set_terrain((1, 0), "G")
    for twin in (repickled(land), copy.copy(land), copy.deepcopy(land)):
        assert tileway.find_path(twin, "S", "G") == tileway.find_path(land, "S", "G")
        assert twin.grid.symbols == land.grid.symbols and twin.grid.terrain("é") == twin.terrain((2, 0))
        assert tileway.bake(twin) == tileway.bake(land)


def test_grids_pickle():
    town = tileway.read_map(TOWN, wall_property="collides", cost_property="cost")
    for grid in (town.grid, tileway.parse_grid(tileway.bake(town))):
        twin = repickled(grid)
        assert (repr(twin), twin.symbols, twin.markers) == (repr(grid), grid.symbols, grid.markers)
        assert tileway.bake(Map(twin, costs={"mud": 9})) == tileway.bake(Map(grid, costs={"mud": 9}))


def test_an_index_pickles_after_its_map_is_edited():
    land, mover = Map(["....", ".#..", "...."]), Mover(moves=4)
    index, before = Index.build(land, mover), land.clone()
    land.set_cost((0, 0), WALL)
    planner = Planner(before, mover)
    planner.use_index(repickled(index))
    assert planner.find((0, 0), (3, 2)).answered_by == "index"


def test_small_values_pickle():
    land = Map.filled(4, 4, layout="hex_odd_rows")
    path = tileway.find_path(land, (0, 0), (1, 3), facing="W")
    assert (repickled(path), repickled(path).moves, repickled(path).turns) == (path, path.moves, path.turns)
    for value in (
        Mover(costs={1: 2}, radius=1),
        Goal((1, 2)).within(3, 1),
        Goal.on_terrain(5),
        Goal.next_to((1, 1, 2, 2)),
    ):
        assert repr(repickled(value)) == repr(value)
    paths = repickled(tileway.Batch(land).find((0, 0), [(1, 3), (9, 9)], keep_errors=True))
    assert paths[0] == path and paths.statuses[1] == "error"


def test_things_draw_themselves():
    land = Map(["S.~", "#.G"], costs={"~": 3})
    planner = Planner(land)
    once = [tileway.find_path(cells, (0, 0), (2, 1)) for cells in (land.costs(), land.costs().tolist())]
    things = [land, planner.find("S", "G"), planner.field_toward("G"), planner.range("S", 2), once[0]]
    pictures = [thing._repr_svg_() for thing in things]
    assert len(set(pictures)) == len(things) and once[1]._repr_svg_() == pictures[-1]
    assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures)
    assert all(thing._repr_png_().startswith(b"\x89PNG") for thing in things)
    assert repickled(once[0])._repr_svg_() is None  # a pickled path has no map


def test_a_path_has_no_picture_once_its_array_is_no_map():
    costs = np.ones((3, 3))
    path = tileway.find_path(costs, (0, 0), (2, 2))
    costs[path.indices] = -1
    assert path._repr_svg_() is None and path._repr_png_() is None and len(path) == 3


@pytest.mark.parametrize("wall", [1, "1", [1, 7], np.array([1]), np.int64(1)])
def test_a_wall_may_be_a_number(tmp_path, wall):
    (tmp_path / "bits.csv").write_text("0,1\n0,0\n")
    assert tileway.read_map(tmp_path / "bits.csv", wall=wall).costs().tolist() == [[1, WALL], [1, 1]]


@pytest.mark.parametrize("read", [Map, tileway.read_map])
def test_a_file_is_reported_on_however_it_is_read(tmp_path, read):
    with pytest.raises(tileway.BadFileError, match="never guessed"):
        read(Path(TOWN))
    (tmp_path / "room.pgm").write_bytes(b"P5 2 1 255\n\xfe\xcd")
    (tmp_path / "room.yaml").write_text(
        "image: room.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n"
    )
    with pytest.warns(UserWarning, match="free_thresh"):
        read(tmp_path / "room.yaml")


def test_a_drawing_keeps_text_as_text(tmp_path):
    drawing = tileway.Drawing(
        Map.filled(5, 5), [[(0, 0), (1, 1)]], pins=[tileway.Pin((2, 2), "door", "<b>")], title="a & b"
    )
    tileway.save_drawing(tmp_path / "two.SVG", [drawing, drawing])
    text = "".join(ElementTree.parse(tmp_path / "two.SVG").getroot().itertext())
    assert text.count("a & b") >= 2 and "<b>" in text
    with pytest.raises(ValueError, match="'png'"):
        tileway.save_drawing(tmp_path / "two.jpg", drawing)


def test_a_quest_with_a_door():
    world = tileway.World(Mover(moves=4))
    world.add_map("hall", Map(["....#..", "..S....", "....#.."]))
    objectives = [Objective("gold", ("hall", 6, 0), after="key"), Objective("key", (0, (0, 2)))]
    quest = Quest(("hall", "S"), objectives, [Door(("hall", 4, 1), "key")], end=("hall", 2, 1))
    plan = tileway.plan_quest(world, quest)
    assert plan and plan.optimal and plan.order == ("key", "gold") and repickled(plan) == plan
    assert [(leg.to, leg.total) for leg in plan.legs] == [("key", 3), ("gold", 11), ("end", 16)]
    with pytest.raises(ValueError, match="no map named 'attic'"):
        world.route(("attic", 0, 0), ("hall", 0, 0))
    with pytest.raises(TypeError, match="a place is"):
        world.route((0, 0), (1, 1))


def test_a_walk_is_stuck_until_a_way_opens():
    world = tileway.World()
    world.add_map("road", Map.filled(4, 1))
    walk = tileway.Walk(world, ("road", 0, 0), ("road", 3, 0))
    assert walk.next().move == ("R", ("road", 1, 0), 1, None)
    twin = copy.copy(walk)
    world.map("road").set_cost((2, 0), WALL)
    assert [event.kind for event in walk] == ["stuck"]
    world.map(0).set_cost((2, 0), 5)
    assert [event.kind for event in walk] == ["step", "step", "finished"]
    assert (walk.total, walk.finished, twin.position.cell) == (7, True, (1, 0))


def test_quest_and_world_files():
    world, quest = tileway.read_quest("examples/adventure/quest.yaml")
    plan, walk = tileway.plan_quest(world, quest), tileway.Walk(world, quest)
    assert tuple(event.objective for event in walk if event.kind == "pick_up") == plan.order == walk.held
    assert walk.total == plan.cost

    keep = tileway.read_world("examples/maps/keep.ldtk", wall="stone", costs={"water": 3})
    route = keep.route(("Yard", "Player"), ("Cellar", "Chest"))
    hops = [keep.portals[move.portal] for move in route.moves if move.portal is not None]
    assert route and hops and route.moves[-1].to.map == "Cellar" and "Yard" in keep.map_names
