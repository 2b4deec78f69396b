"""A measured wait, the engine's share of it, and the table of results."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

from .cases import Case

PROBE = Path(__file__).with_name("probe") / "sitecustomize.py"
MOST_ADDED_SECONDS = 0.2
MOST_SILENT_SECONDS = 1.0


class Times(NamedTuple):
    """Seconds since 1970. `sign` is when progress was first seen, if it was."""

    began: float
    ended: float
    sign: float | None = None


@dataclass(frozen=True)
class Wait:
    """`pause` is the least time that the interface takes on purpose, so that people can follow the moves."""

    interface: str
    case: Case
    times: Times
    engine: float
    pause: float = 0

    def __str__(self) -> str:
        progress = f"at {self.silence:.2f}" if self.times.sign else "none"
        return (
            f"{self.seconds:6.2f} {self.engine:7.2f} {self.added:6.2f}{'!' if self.adds_too_much else ' '}  "
            f"{progress + '!' * self.is_too_silent:<11} {self.interface:<9} {self.case}"
        )

    @property
    def seconds(self) -> float:
        return self.times.ended - self.times.began

    @property
    def added(self) -> float:
        return max(self.seconds - max(self.engine, self.pause), 0)

    @property
    def silence(self) -> float:
        return (self.times.sign or self.times.ended) - self.times.began

    @property
    def adds_too_much(self) -> bool:
        """Opening a page is held only to the limit on silence. `benchmarks.site_waits` has its baseline."""
        return self.added > MOST_ADDED_SECONDS and self.case.feature != "opening"

    @property
    def is_too_silent(self) -> bool:
        """A program has no screen, so Python is not held to this."""
        return self.silence > MOST_SILENT_SECONDS and self.interface != "python"


def probed_environment(log: Path) -> dict[str, str]:
    """The variables that make a new Python log its searches to this file, and cache its bytecode as usual."""
    log.touch()
    chosen = {"PYTHONPATH": str(PROBE.parent), "DANDELIONS_PROBE": str(log), "PYTHONDONTWRITEBYTECODE": ""}
    return {**os.environ, **chosen, "DANDELIONS_LANGUAGE": "en", "TERM": "xterm"}


def engine_seconds(lines: Iterable[str], times: Times) -> float:
    """For how much of a wait the probe's lines show an engine searching, and not loading its code."""
    spans: dict[str, set[int]] = {"search": set(), "loading": set()}
    for _, kind, began, ended in (line.split() for line in lines if line.startswith("probe ")):
        first, last = max(float(began), times.began), min(float(ended), times.ended)
        spans[kind].update(range(round(1000 * first), round(1000 * last)))
    return len(spans["search"] - spans["loading"]) / 1000


def print_table(waits: list[Wait]) -> None:
    print(f"\n{'Wait':>6} {'Engine':>7} {'Adds':>6}   {'Progress':<11} {'Interface':<9} Case")
    print(*sorted(waits, key=lambda wait: -wait.seconds), sep="\n")
    print(f"\nTimes are seconds. A ! marks over {MOST_ADDED_SECONDS} added, or over {MOST_SILENT_SECONDS} in silence.")


def print_summary(waits: list[Wait]) -> None:
    for interface in dict.fromkeys(wait.interface for wait in waits):
        own = [wait for wait in waits if wait.interface == interface]
        print(f"\n{interface}: {len(own)} waits")
        if held := [wait for wait in own if wait.case.feature != "opening"]:
            worst = max(held, key=lambda wait: wait.added)
            print(
                f"  adds {median(wait.added for wait in held):.2f} s at the median, "
                f"and too much to {sum(wait.adds_too_much for wait in held)} of {len(held)}; "
                f"at most {worst.added:.2f} s, to {worst.case}"
            )
        if interface != "python":
            worst = max(own, key=lambda wait: wait.silence)
            print(
                f"  is silent too long in {sum(wait.is_too_silent for wait in own)}; "
                f"at most {worst.silence:.2f} s, in {worst.case}"
            )
