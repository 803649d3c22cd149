"""What partners tell each other out of turn. It binds nobody, and may be a lie."""

from __future__ import annotations

from typing import Final, NamedTuple

SIGNALS: Final = ("zap", "copeta", "espadilha", "pica-fumo", "three", "two", "nothing")
ANSWERS: Final = ("accept", "run", "raise")
"""Calls that stand until the next action on the stakes. The others stand for a trick."""
CALLS: Final = (*ANSWERS, "mine", "yours")
GIVE_UP: Final = "give up"
MOST_REMARKS: Final = 8
"""For each seat in each hand."""


class Remark(NamedTuple):
    seat: int
    kind: str
    """`signal` or `call`."""
    word: str
    """Empty in a sample, where it was the other team's."""
    stands: bool = True


def read_remark(seat: int, text: str) -> Remark | None:
    kind, _, word = text.partition(" ")
    is_known = word in {"signal": SIGNALS, "call": CALLS}.get(kind, ())
    return Remark(seat, kind, word) if is_known else None


def after_stakes_change(remarks: tuple[Remark, ...]) -> tuple[Remark, ...]:
    return tuple(r._replace(stands=False) if r.word in ANSWERS else r for r in remarks)


def after_trick(remarks: tuple[Remark, ...]) -> tuple[Remark, ...]:
    return tuple(r._replace(stands=False) if r.kind == "call" else r for r in remarks)


def as_heard_by(remarks: tuple[Remark, ...], team: int | None) -> tuple[Remark, ...]:
    return tuple(r if r.seat % 2 == team else Remark(r.seat, r.kind, "", False) for r in remarks)


def signals_of(remarks: tuple[Remark, ...], seat: int) -> list[str]:
    """`nothing` takes back the signals before it, and any other takes back a `nothing`."""
    words: list[str] = []
    for remark in remarks:
        if remark.seat == seat and remark.kind == "signal" and remark.word not in words:
            words = [remark.word] if "nothing" in (remark.word, *words) else [*words, remark.word]
    return words


def call_of(remarks: tuple[Remark, ...], seat: int) -> str | None:
    calls = [r.word for r in remarks if r.seat == seat and r.kind == "call" and r.stands]
    return calls[-1] if calls else None
