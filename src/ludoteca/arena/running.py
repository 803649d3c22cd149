"""Gets work done: in this process, on every core, or on a Dask cluster."""

from __future__ import annotations

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import NamedTuple, TypeVar

from ludoteca.bots import worker
from ludoteca.core.errors import LudotecaError
from ludoteca.core.options import Number
from ludoteca.core.text import Text, quoted, verbatim

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_FRUITLESS_POOLS = 3
_SECONDS_TO_CONNECT = 10
_DASK_RETRIES = 3


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def most_processes() -> int:
    """A pool on Windows can wait for no more than 61."""
    return 61 if sys.platform == "win32" else sys.maxsize


class Where(NamedTuple):
    processes: int
    scheduler: str | None = None

    @staticmethod
    def of(processes: int | None, scheduler: str | None) -> Where:
        allowed = Number("processes", 1, verbatim("processes"), 1, 1024)
        return Where(
            usable_cores() if processes is None else int(allowed.check(processes)), scheduler
        )


def run_all(job: Callable[[Task], Result], tasks: Sequence[Task], where: Where) -> Iterator[Result]:
    """The results come in any order."""
    if where.scheduler and tasks:
        return _on_dask(job, tasks, where.scheduler)
    if where.processes == 1:
        return map(job, tasks)
    return _on_this_machine(job, tasks, where.processes)


def _on_this_machine(
    job: Callable[[Task], Result], tasks: Sequence[Task], processes: int
) -> Iterator[Result]:
    waiting, failures = dict(enumerate(tasks)), 0
    while waiting:
        size = min(processes, len(waiting), most_processes())
        pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), worker.follow_parent)
        try:
            numbers = {pool.submit(job, task): number for number, task in waiting.items()}
            for future in as_completed(numbers):
                result, failures = future.result(), 0
                del waiting[numbers[future]]
                yield result
        except BrokenProcessPool:
            if (failures := failures + 1) == _MOST_FRUITLESS_POOLS:
                words = Text("The worker processes keep dying. Try again with one process.")
                raise LudotecaError("workers_died", words) from None
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _on_dask(
    job: Callable[[Task], Result], tasks: Sequence[Task], address: str
) -> Iterator[Result]:
    try:
        import distributed
    except ImportError:
        words = Text("A scheduler needs Dask: pip install 'ludoteca[dask]'")
        raise LudotecaError("missing_extra", words) from None
    try:
        client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError):
        words = Text("No Dask scheduler answers at {address}.", address=quoted(address, 100))
        raise LudotecaError("no_scheduler", words) from None
    with client:
        futures = client.map(job, tasks, pure=False, retries=_DASK_RETRIES)
        for future in distributed.as_completed(futures, loop=client.loop):
            yield future.result()
