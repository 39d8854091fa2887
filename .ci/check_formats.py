"""Checks the command against public map files with known answers.

Usage: check_formats.py TILEWAY SHARED_FOLDER
"""

import csv
import json
import re
import shlex
import struct
import subprocess
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import Any

Row = dict[str, str]
OCCUPANCY = {"free": 0, "occupied": 100, "unknown": 255}
TILEWAY, SHARED = sys.argv[1], Path(sys.argv[2])
SAMPLES = SHARED / "data" / "formats"


@cache
def run(command: str, file: str, *flags: str) -> Any:
    line = [TILEWAY, command, str(SAMPLES / file), "--json", *flags]
    return json.loads(subprocess.run(line, stdout=subprocess.PIPE, check=True, timeout=120).stdout)


def table(name: str) -> list[Row]:
    with (SAMPLES / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def flags_of(row: Row) -> list[str]:
    if row["flags"] == "a colour table":
        notes = (SHARED / "FORMATS.md").read_text(encoding="utf-8")
        pairs = re.findall(r"(\d+,\d+,\d+) = (\d+)", notes)
        return [f"--cost={colour}={cost}" for colour, cost in pairs] + ["--others=1"]
    return [] if row["flags"] == "-" else shlex.split(row["flags"])


def crc(values: list[int]) -> str:
    return f"{zlib.crc32(struct.pack(f'<{len(values)}I', *values)):08x}"


def plain_facts(row: Row, flags: list[str]) -> dict[str, Any]:
    info = run("info", row["file"], "--cells", *flags)
    costs = [0 if symbol["cost"] == "wall" else int(symbol["cost"]) for symbol in info["symbols"]]
    values = [costs[cell] for cell in info["cells"]]
    walls = values.count(0)
    return {**info, "free": len(values) - walls, "occupied": walls, "crc32": crc(values)}


def ros_facts(row: Row) -> dict[str, Any]:
    info = run("info", row["file"], "--cells", "--trust-thresholds")
    names = [symbol["symbol"] for symbol in info["symbols"]]
    values = [OCCUPANCY[name] if name in OCCUPANCY else int(name) for name in names]
    width, cells = info["width"], info["cells"]
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    upward = [values[cell] for cells_of_row in reversed(rows) for cell in cells_of_row]
    return {**run("info", row["file"]), "origin": info["pose"], "crc32": crc(upward)}


def layer_facts(row: Row) -> dict[str, Any]:
    layers = run("info", row["file"], "--cells")["layers"]
    (layer,) = (
        each for each in layers if (each["level"] or "-", each["name"]) == (row["level"], row["layer"])
    )
    return {**layer, "crc32": crc(layer["cells"])}


def faults_in(row: Row, paths: list[Row]) -> list[str]:
    if row["kind"] == "no-tile-layers":
        return ["it has layers"] if run("info", row["file"])["layers"] else []
    if row["kind"] == "plain":
        facts = plain_facts(row, next(flags_of(path) for path in paths if path["file"] == row["file"]))
    else:
        facts = ros_facts(row) if row["kind"].startswith("ros") else layer_facts(row)
    facts["origin_x"], facts["origin_y"] = facts["origin"][:2]
    numbers = "width height origin_x origin_y nonempty free occupied unknown partial".split()
    wrong = [key for key in numbers if row[key] != "-" and float(row[key]) != facts[key]]
    wrong += ["crc32"] if facts["crc32"] != row["crc32"] else []
    return [f"{key} is {facts[key]}, not {row[key]}" for key in wrong]


def path_faults_in(row: Row) -> list[str]:
    ends = [f"--from={row['start_x']},{row['start_y']}", f"--to={row['goal_x']},{row['goal_y']}"]
    cost = run("path", row["file"], "--moves=4", *ends, *flags_of(row))["cost"]
    return [] if cost == float(row["cost_4way"]) else [f"the cost is {cost}, not {row['cost_4way']}"]


def main() -> int:
    layers, paths = table("expected.tsv"), table("expected_paths.tsv")
    faults = [f"{row['file']} {row['layer']}: {fault}" for row in layers for fault in faults_in(row, paths)]
    faults += [f"{row['file']}: {fault}" for row in paths for fault in path_faults_in(row)]
    print(*faults, f"{len(layers)} layers, {len(paths)} paths, {len(faults)} faults", sep="\n")
    return 1 if faults or not layers or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
