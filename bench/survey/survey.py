"""Looks for cliffs: times every feature through every interface, beside a textbook's way of doing it."""

import argparse
import json
import math
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from typing import NamedTuple

import survey_command
from survey_command import PROGRAMS, Timing
from survey_tables import TITLES, Result, print_tables

MAPS = ("caves", "scattered_trees", "spiral", "hills", "one_dear_cell", "tiny_regions")
FOLDER = Path("build/survey")
Runner = subprocess.Popen[str]


class Job(NamedTuple):
    name: str
    baseline: Timing
    request: str


def make_jobs(name: str, side: int, wanted: list[str]) -> Iterator[Job]:
    """The map's files last until the last job has been taken."""
    folder = FOLDER / f"{name}_{side}"
    listed = subprocess.check_output(
        [PROGRAMS / "survey", "jobs", folder, name, str(side), *wanted], text=True
    )
    for line in listed.splitlines():
        job, seconds, answer, request = line.split("\t")
        yield Job(job, Timing(float(seconds), float(answer)), request)
    shutil.rmtree(folder)


def ask(runner: Runner, request: str) -> Timing | None:
    assert runner.stdin and runner.stdout
    print(request, file=runner.stdin, flush=True)
    reply = runner.stdout.readline().split()
    if not reply:
        sys.exit(f"survey: {runner.args!r} stopped at: {request[:100]}")
    return None if reply == ["-"] else Timing(*map(float, reply))


def measure(job: Job, runners: dict[str, Runner], command: bool) -> Iterator[tuple[str, Timing, Timing]]:
    """For each interface that can do the job: its name, the baseline's timing and its own."""
    for through, runner in runners.items():
        ours = ask(runner, job.request)
        if ours and ours.seconds > 0.5 > job.baseline.seconds:
            ours = ask(runner, job.request)  # its only round may have set the planner's memory up
        if ours:
            yield through, job.baseline, ours
    if command and job.name in survey_command.JOBS:
        yield "command", *survey_command.time_command(job.request)


def survey(flags: argparse.Namespace) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    began = time.monotonic()
    with ExitStack() as stack:
        results = stack.enter_context(flags.results.open("w"))
        runners = {
            through: stack.enter_context(
                Runner(
                    ["./dev", "run", "survey_runner", through],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for through in flags.through
            if through != "command"
        }
        # Lets the runtimes that compile as they go meet each job, on a map of one cost and on a weighted one.
        for name in ("caves", "hills"):
            for job in make_jobs(name, 32, flags.jobs):
                for through in runners.keys() & {"csharp", "js"}:
                    ask(runners[through], job.request)

        for side, name in product(flags.sides, flags.maps):
            print(f"{time.monotonic() - began:4.0f} s: {name}, {side} x {side}", file=sys.stderr)
            for job in make_jobs(name, side, flags.jobs):
                for through, baseline, ours in measure(job, runners, "command" in flags.through):
                    if not math.isclose(ours.answer, baseline.answer, rel_tol=1e-6):
                        sys.exit(
                            f"survey: {job.name} through {through} gave {ours.answer}, not {baseline.answer}"
                        )
                    result = Result(name, side, job.name, through, baseline.seconds, ours.seconds)
                    print(json.dumps(result._asdict()), file=results, flush=True)
    print(f"{time.monotonic() - began:4.0f} s: the results are in {flags.results}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench survey", description=__doc__)
    parser.add_argument("--sides", nargs="+", type=int, default=[32, 512, 4096], metavar="SIDE")
    parser.add_argument("--maps", nargs="+", choices=MAPS, default=MAPS)
    parser.add_argument("--through", nargs="+", choices=TITLES, default=list(TITLES))
    parser.add_argument(
        "--jobs", nargs="+", default=[], metavar="JOB", help="such as field, hexes or hexes/mid"
    )
    parser.add_argument("--results", type=Path, default=FOLDER / "results.jsonl", metavar="FILE")
    parser.add_argument("--no-build", action="store_true", help="time the programs as they were last built")
    parser.add_argument(
        "--tables", action="store_true", help="time nothing, and print the saved results again"
    )
    flags = parser.parse_args([word for argument in sys.argv[1:] for word in argument.split(",")])
    if not flags.tables:
        if not flags.no_build:
            subprocess.run(["./dev", "run", "survey_build", *flags.through], stdout=sys.stderr, check=True)
        survey(flags)
    print_tables([Result(**json.loads(line)) for line in flags.results.read_text().splitlines()])


if __name__ == "__main__":
    main()
