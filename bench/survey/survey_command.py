"""The survey's jobs through the command: whole processes, beside those of a textbook program."""

import json
import subprocess
import time
from itertools import islice
from pathlib import Path
from typing import NamedTuple

PROGRAMS = Path("build/release/bin")
JOBS = ("short", "long", "field", "range", "quest")


class Timing(NamedTuple):
    seconds: float
    answer: float


def time_process(command: list[str | Path], output: Path) -> float:
    times: list[float] = []
    while sum(times) < 0.5 and (len(times) < 3 or sum(times) < 0.01):
        with output.open("w") as file:
            began = time.perf_counter()
            subprocess.run(command, stdout=file, check=True)
            times.append(time.perf_counter() - began)
    return min(times)


def time_command(request: str) -> tuple[Timing, Timing]:
    """The baseline's and ours, for the request's first query."""
    folder, _, _, action, amount, length, *numbers = request.split()
    cells = [(int(x), int(y)) for x, y in zip(numbers[::2], numbers[1::2])][: int(length)]
    start, goal = (f"{x},{y}" for x, y in cells[:2])
    land, quest, output = next(Path(folder).glob("map.*")), Path(folder, "quest.json"), Path(folder, "output")
    objectives = [{"name": f"item{at}", "at": ["map", *cell]} for at, cell in enumerate(cells[1:])]
    quest.write_text(
        json.dumps({"maps": {"map": land.name}, "start": ["map", *cells[0]], "objectives": objectives})
    )
    arguments: dict[str, list[str | Path]] = {
        "path": ["path", land, "--from", start, "--to", goal, "--json"],
        "field": ["field", land, "--from", start],
        "range": ["reach", land, "--from", start, "--budget", amount, "--json"],
        "quest": ["quest", quest, "--json"],
    }

    def timed(command: list[str | Path]) -> Timing:
        seconds = time_process(command, output)
        with output.open() as file:
            if action == "field":
                x, y = cells[1]
                return Timing(seconds, float(next(islice(file, y, None)).split(",")[x]))
            answer = json.load(file)
            return Timing(seconds, len(answer["costs"]) if action == "range" else answer["cost"])

    return timed([PROGRAMS / "survey_textbook", land, request]), timed(
        [PROGRAMS / "tileway", *arguments[action]]
    )
