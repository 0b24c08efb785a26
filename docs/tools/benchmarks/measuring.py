"""What the benchmarks share."""

import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

SCRATCH = tempfile.TemporaryDirectory()
FOLDERS = (Path(SCRATCH.name) / str(number) for number in count())
FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)


def show(name: str, figure: str, target: str) -> None:
    print(f"{name:<52}{figure:<48}{target}", flush=True)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def in_a_new_process(work: Callable[..., T], *arguments: object) -> T:
    """With empty caches, and none of the memory that other parts have used."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def p99(values: Sequence[float]) -> float:
    """By nearest rank: the least value that is not exceeded by more than one in a hundred."""
    return sorted(values)[ceil(len(values) * 0.99) - 1]
