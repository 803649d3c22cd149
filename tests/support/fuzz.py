"""Feeds a reader mangled files under caps on memory and time. It may only read or refuse them.

Usage: python -m tests.support.fuzz READER SEED COUNT [SECONDS]
"""

import io
import random
import resource
import signal
import sys
import time
import zipfile
from pathlib import Path

import ludoteca
from ludoteca import lab, language
from ludoteca.lab.class_lists import read_names
from ludoteca.learning import puzzle_files
from ludoteca.learning.puzzle_files import shipped
from tests.support.programs import INPUTS
from tests.support.rules import GAME_IDS
from tests.support.workbooks import workbook

MEMORY = 600 * 1024 * 1024
GAMES = Path(ludoteca.__file__).with_name("games")
SCRAPS = [
    *"[]{}()\"'\\.,;:=#@/*|-+_!$\t\n\r\0 01aAx",
    *"\u0301\u00b2\u0663\u201c\u2212\ufdfa\ufeff\u0130\U0001f600\u2460",
    *['"""', "'''", "[[", "]]", '\\"', "a.", '"a".', "{a=", "1.", "1e9", "0x", "inf", "nan"],
    *["2026-01-01", "9" * 30, "-1", "[a]\n", "a=1\n", '[a "', '[a "b"]\n', "@0 ", "1-0", "Nome"],
    *["[]", "{}", '""', '[Game "oware"]', "\\u0000", "\\ud800", "a1-", "a1", "1 ", "a;", "Aluno;"],
]


def _records():
    found = [path.read_bytes() for path in sorted(INPUTS.glob("record-*"))]
    for game_id in GAME_IDS:
        state, player = ludoteca.load(game_id).new_state(), ludoteca.bot("random", seed=1)
        actions = []
        while state.player != ludoteca.OVER and len(actions) < 30:
            actions.append(player.choose(state))
            state.play(actions[-1])
        record = ludoteca.Record(state.game, actions, comments={1: "a note"})
        found.append(ludoteca.write_record(record).encode())
    return found


def _read_and_write(content):
    for record in ludoteca.read_records(content)[:3]:
        assert ludoteca.read_records(ludoteca.write_record(record))[0].actions == record.actions


def _document(game_id, option):
    kind = type(ludoteca.load(game_id))
    return lambda file: kind(None, **{option: kind.option(option).read_file(file)}).new_state()


def _grids():
    memory = lab.worksheet(1, 1).memory
    rows = [memory[at : at + 10] for at in range(0, 100, 10)]
    texts = ["\n".join(mark.join(map(str, row)) for row in rows).encode() for mark in " ;,"]
    return [*texts, workbook(rows)]


READERS = {
    "records": (_read_and_write, _records, 64),
    "decks": (
        _document("porradaria", "deck"),
        lambda: [(GAMES / "porradaria" / "deck.toml").read_bytes()],
        64,
    ),
    "scenarios": (
        _document("four-hours", "scenario"),
        lambda: [(GAMES / "four_hours" / "scenario.toml").read_bytes()],
        64,
    ),
    "puzzles": (
        lambda content: puzzle_files.read_puzzles(content, "oware"),
        lambda: [puzzle_files.write_puzzles(shipped("oware")[:3]).encode()],
        512,
    ),
    "lists": (read_names, lambda: [p.read_bytes() for p in sorted(INPUTS.glob("class-*"))], 128),
    "grids": (lambda content: lab.solve(lab.read_memory(content)), _grids, 128),
}
"""Each with its samples, and the largest file to try, in KB."""


def mangled(content, largest, rng):
    if content.startswith(b"PK") and rng.random() < 0.9:
        return _mangled_workbook(content, rng)
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(content) + 1)
        if rng.random() < 0.3:
            start = content.find(rng.choice([b"=", b"\n"]), start) + 1
        end = start + rng.choice([0, 0, 1, 3, 20, 200])
        scrap = "".join(rng.choices(SCRAPS, k=rng.randint(1, 2))).encode()
        piece = rng.choice([scrap, scrap, b"", content[start:end], rng.randbytes(1)])
        room = max(largest - len(content), 0) // max(len(piece), 1)
        times = rng.choice([1] * 5 + [min(room, 40), room // 2, room])
        content = content[:start] + piece * times + content[end:]
    return content


def _mangled_workbook(content, rng):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file, "w", 8) as new:
        victim = rng.choice([name for name in old.namelist() if name.startswith("xl/")])
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, mangled(part, 4_000_000, rng) if name == victim else part)
    return file.getvalue()


def _overrun(*_):
    raise KeyboardInterrupt("it took too long")  # No reader catches this one.


def main(reader, seed, count, seconds=10):
    read, samples, kilobytes = READERS[reader]
    samples, portuguese = samples(), language.translator("pt-BR")
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, _overrun)
    refused, slowest = 0, (0, 0)
    for case in range(int(seed), int(seed) + int(count)):
        rng, started = random.Random(case), time.process_time()
        content = mangled(rng.choice(samples), 1024 * kilobytes, rng)
        # The processor's time, which other work on the machine does not stretch.
        signal.setitimer(signal.ITIMER_PROF, float(seconds))
        try:
            read(content)
        except ludoteca.LudotecaError as error:
            refused += 1
            error.text.render(portuguese).encode()
        except BaseException as error:
            error.add_note(f"{reader}, case {case}")
            raise
        slowest = max(slowest, (round(time.process_time() - started, 2), case))
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(f"{refused} of {count} refused; the slowest took {slowest[0]} s (case {slowest[1]})")


if __name__ == "__main__":
    main(*sys.argv[1:])
