"""The survey's results, and their tables in Markdown. A lead is the baseline's time over ours."""

from collections.abc import Iterable, Sequence
from statistics import geometric_mean
from typing import NamedTuple, TypeVar

T = TypeVar("T")

TITLES = {
    "cpp": "C++",
    "c": "C",
    "python": "Python",
    "csharp": "C#",
    "js": "JavaScript",
    "command": "Command",
}


class Result(NamedTuple):
    map: str
    side: int
    job: str
    through: str
    baseline: float
    seconds: float

    @property
    def lead(self) -> float:
        return self.baseline / self.seconds


def distinct(items: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(items))


def figure(lead: float) -> str:
    if lead < 0.1:
        return f"{lead:.2g}"
    return f"{lead:.2f}" if lead < 2 else f"{lead:.1f}" if lead < 20 else f"{lead:,.0f}"


def print_table(title: str, heads: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> None:
    """The first `words` columns hold words, and the rest figures."""
    print(f"\n### {title}\n\n| {' | '.join(heads)} |\n|{'---|' * words}{'--:|' * (len(heads) - words)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")


def print_tables(results: Sequence[Result]) -> None:
    jobs, maps = distinct(each.job for each in results), distinct(each.map for each in results)
    native = {(each.side, each.job, each.map): figure(each.lead) for each in results if each.through == "cpp"}
    for side in distinct(side for side, _, _ in native):
        rows = [[job, *(native.get((side, job, name), "") for name in maps)] for job in jobs]
        print_table(f"C++ on {side} x {side}", ["Job", *maps], rows)

    def summary(job: str, through: str) -> str:
        leads = [each.lead for each in results if (each.job, each.through) == (job, through)]
        return f"{figure(geometric_mean(leads))} ({figure(min(leads))})" if leads else ""

    ways = distinct(each.through for each in results)
    print_table(
        "The geometric mean over maps and sides, and the least",
        ["Job", *(TITLES[through] for through in ways)],
        ([job, *(summary(job, through) for through in ways)] for job in jobs),
    )

    slower = sorted((each for each in results if each.lead < 1), key=lambda each: each.lead)
    print_table(
        f"Slower than the baseline: {len(slower)} of {len(results)}",
        ["Job", "Through", "Map", "Side", "Lead", "Microseconds"],
        (
            [
                each.job,
                TITLES[each.through],
                each.map,
                str(each.side),
                figure(each.lead),
                figure(each.seconds * 1e6),
            ]
            for each in slower
        ),
        words=3,
    )
