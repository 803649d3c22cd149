"""Gets games played: in this process, on every core, or on a Dask cluster."""

from __future__ import annotations

import multiprocessing
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from ludoteca.arena.matches import Result, play
from ludoteca.arena.plan import Fixture, Plan
from ludoteca.bots import worker
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, quoted

_MOST_FRUITLESS_POOLS = 3
_SECONDS_TO_CONNECT = 10
_DASK_RETRIES = 3


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def most_processes() -> int:
    """A pool on Windows can wait for no more than 61."""
    return 61 if sys.platform == "win32" else sys.maxsize


def on_this_machine(plan: Plan, fixtures: Sequence[Fixture], processes: int) -> Iterator[Result]:
    if processes == 1:
        yield from (play(plan, fixture) for fixture in fixtures)
        return
    waiting, failures = dict.fromkeys(fixtures), 0
    while waiting:
        size = min(processes, len(waiting), most_processes())
        pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), worker.follow_parent)
        try:
            for future in as_completed([pool.submit(play, plan, fixture) for fixture in waiting]):
                result, failures = future.result(), 0
                del waiting[result.fixture]
                yield result
        except BrokenProcessPool:
            if (failures := failures + 1) == _MOST_FRUITLESS_POOLS:
                words = Text("The worker processes keep dying. Try again with one process.")
                raise LudotecaError("workers_died", words) from None
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def on_dask(plan: Plan, fixtures: Sequence[Fixture], address: str) -> Iterator[Result]:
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
        futures = client.map(
            play, [plan] * len(fixtures), fixtures, pure=False, retries=_DASK_RETRIES
        )
        for future in distributed.as_completed(futures, loop=client.loop):
            yield future.result()
