"""Measures the web edition in Chromium, beside the native engine. Linux only."""

from __future__ import annotations

import gzip
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import BrowserType, Page, sync_playwright

from tools.provide import find_chromium
from tools.static_host import SITE, SUB_PATH, StaticHost

ROUNDS = 5
SLOWED = 4

RUN_PYTHON = """async (program) => {
    const from = (file) => import(new URL(file, location.href));
    const [{ openPacks }, { startPython }, { release }] =
        await Promise.all(["packs.js", "python.js", "release.js"].map(from));
    const packs = [...release.packs, ...Object.values(release.engineFiles)];
    self.python ??= await startPython(await openPacks(packs, () => {}));
    const lines = [];
    python.setStdout({ batched: (line) => lines.push(line) });
    python.runPython(program);
    return lines.join("\\n");
}"""
"""For the engine's worker. It starts a second Python there, from the same files."""

_SEARCH = """
import time, ludoteca
state, start = ludoteca.load("oware", "abapa").new_state(), time.perf_counter()
for seed in range(10):
    ludoteca.bot("mcts", seed, iterations=10_000).choose(state)
print(100_000 / (time.perf_counter() - start))
"""
_BOARD_READY = """() => document.querySelector("iframe.shown")?.contentDocument
    .querySelector('main[aria-busy="false"] .spot.live') && performance.now()"""
_LONGEST_PAUSE = """() => {
    let last = performance.now();
    window.longest = 0;
    setInterval(() => ((longest = Math.max(longest, performance.now() - last)), (last = performance.now())), 4);
}"""  # noqa: E501


def is_fetched_in_background(path: str) -> bool:
    """Play never waits for these, so the size before a first move is counted with them cut off."""
    return "service-worker" in path or ("/engine." in path and path.endswith(".bin"))


def compressed_size(site: Path, asked: Iterable[str], sub_path: str) -> int:
    """Of the files asked for, as a host that uses gzip would send them."""
    names = {path.removeprefix(sub_path).partition("?")[0] or "index.html" for path in asked}
    contents = [(site / name).read_bytes() for name in names]
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in contents)


def _browser_processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


@contextmanager
def _slowed(times: int) -> Iterator[None]:
    """Chromium's own throttle leaves workers alone, so all its processes are paused in turns."""
    done = threading.Event()

    def signal_all(processes: list[psutil.Process], number: int) -> None:
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process.pid, number)

    def pause_in_turns() -> None:
        while times > 1 and not done.is_set():
            start = time.perf_counter()
            processes = _browser_processes()
            time.sleep(0.01)
            running = time.perf_counter() - start
            signal_all(processes, signal.SIGSTOP)
            time.sleep(running * (times - 1))
            signal_all(processes, signal.SIGCONT)

    thread = threading.Thread(target=pause_in_turns)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def _tab(chromium: BrowserType, profile: str) -> Iterator[Page]:
    context = chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), locale="en-GB"
    )
    context.set_default_timeout(300_000)
    with context:
        yield context.pages[0]


def _seconds_to_board(tab: Page) -> float:
    return float(tab.wait_for_function(_BOARD_READY, polling=20).json_value()) / 1000


def _tab_megabytes() -> float:
    """The tab's own memory, with its worker, as Chrome's task manager counts it."""
    tabs = [each for each in _browser_processes() if "--type=renderer" in " ".join(each.cmdline())]
    return max(int(used.rss - used.shared) for used in (each.memory_info() for each in tabs)) / 1e6


def _first_visit(tab: Page, host: StaticHost) -> str:
    """Gives the link to a game against the hard bot."""
    host.is_cut = is_fetched_in_background
    tab.goto(host.url)
    page = tab.frame_locator("iframe.shown")
    page.locator('[data-game="oware"]').wait_for()
    print(f"First visit, home page: {tab.evaluate('performance.now()') / 1000:.1f} s")
    page.locator('[data-game="oware"]').click()
    page.get_by_label("Hard").check()
    page.get_by_role("button", name="Play", exact=True).click()
    print(f"First visit, playable board: {_seconds_to_board(tab):.1f} s")
    print(f"Before the first move: {compressed_size(SITE, host.asked, SUB_PATH) / 1e6:.1f} MB")
    print(f"Memory on a first visit: {_tab_megabytes():.0f} MB")
    link, host.is_cut = tab.url, lambda path: False
    tab.goto(host.url)
    page.locator('[data-offline="ready"]').wait_for()
    return link


def _play(tab: Page) -> None:
    page, most = tab.frame_locator("iframe.shown"), 0.0
    tab.evaluate(_LONGEST_PAUSE)
    for _ in range(8):
        _seconds_to_board(tab)
        page.locator(".spot.live").first.click()
        tab.wait_for_timeout(1000)
        most = max(most, _tab_megabytes())
    print(f"Memory in a game against the hard bot: {most:.0f} MB at most")
    print(f"Longest pause of the page meanwhile: {tab.evaluate('longest'):.0f} ms")


def _search(tab: Page) -> None:
    rates = [
        (
            float(tab.workers[0].evaluate(RUN_PYTHON, _SEARCH)),
            float(subprocess.check_output([sys.executable, "-c", _SEARCH])),
        )
        for _ in range(ROUNDS)
    ]
    ours, native = (median(each) for each in zip(*rates, strict=True))
    print(f"Oware's simulations a second: {ours:,.0f}, or {ours / native:.2f} of {native:,.0f}")


def main() -> None:
    with StaticHost() as host, sync_playwright() as tools, tempfile.TemporaryDirectory() as profile:
        with _tab(tools.chromium, profile) as tab:
            link = _first_visit(tab, host)
        for times in (1, SLOWED):
            seconds = []
            for _ in range(ROUNDS):
                with _tab(tools.chromium, profile) as tab, _slowed(times):
                    tab.goto(link)
                    seconds.append(_seconds_to_board(tab))
            print(f"Return visit, playable board, slowed {times} times: {median(seconds):.1f} s")
        with _tab(tools.chromium, profile) as tab:
            tab.goto(link)
            _play(tab)
            _search(tab)


if __name__ == "__main__":
    main()
