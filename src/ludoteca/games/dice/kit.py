"""The dice games on paper: what each throw does, a score sheet, dice to fold, and chips."""

from __future__ import annotations

from collections.abc import Iterable

from ludoteca.core.text import Text, joined
from ludoteca.games.common import paper_art as art
from ludoteca.games.common.paper import (
    Block,
    Cell,
    Columns,
    Cutouts,
    Drawing,
    Figure,
    Kit,
    Label,
    Page,
    Table,
)
from ludoteca.games.common.view.die_art import box
from ludoteca.games.dice import wagers, words
from ludoteca.games.dice.game import Barbudi, Civis, DiceGame
from ludoteca.games.dice.throws import EVENTS, FALLS, THROWS, Throw
from ludoteca.games.dice.wagers import Result

_ROUNDS_ON_A_SHEET = 25
_MARKER = 28


def _ways(throws: Iterable[Throw]) -> Text:
    return Text("{ways} in {falls}", ways=sum(throw.ways for throw in throws), falls=len(FALLS))


def _pairs(throws: Iterable[Throw], across: int, side: float, chinese: bool = False) -> Drawing:
    pairs = [art.dice(throw, side, chinese) for throw in sorted(throws, reverse=True)]
    across = min(across, len(pairs))
    width, height, rows = 2.9 * side, 1.3 * side, -(-len(pairs) // across)
    return Drawing(across * width, rows * height).plus(
        *(
            pair.at(
                width * (n % across - (across - 1) / 2), height * (n // across - (rows - 1) / 2)
            )
            for n, pair in enumerate(pairs)
        )
    )


def _crepe() -> list[Block]:
    def verdict(bank: wagers.CrepeBank, throw: Throw) -> Cell:
        then = bank.after(throw)
        if isinstance(then, Result):
            return Text("The bank wins") if then is Result.WON else Text("The bank loses")
        return Text("It is the point")

    totals = {total: EVENTS[f"total {total}"] for total in sorted({t.total for t in THROWS})}
    rows: list[list[Cell]] = [
        [str(total), _pairs(throws, 3, 8), _ways(throws), verdict(wagers.CrepeBank(), min(throws))]
        for total, throws in totals.items()
    ]
    heading = [Text("Total"), Text("The dice"), Text("Chance"), Text("On the first throw")]
    spaces = [
        Drawing(0, 0, box(30, 30, rx=3, stroke_width=0.6), [Label(str(point), 0, 0, 34, bold=True)])
        for point in wagers.POINTS
    ]
    track = Drawing(190, 32).plus(*(s.at(31.6 * (n - 2.5), 0) for n, s in enumerate(spaces)))
    return [
        Table(None, heading, rows, [1, 4.5, 1.6, 2.6], 14),
        Figure(Text("Put the marker on the point"), track),
    ]


def _civis() -> list[Block]:
    def ladder(category: int) -> Table:
        rows: list[list[Cell]] = []
        for throws in wagers.LADDERS[category]:
            name, then = words.rank_of(min(throws)), wagers.CivisBank().after(min(throws))
            if isinstance(then, Result):
                ending = (
                    Text("the bank wins at once")
                    if then.value > 0
                    else Text("the bank loses at once")
                )
                name = joined([name, ending], ":\n")
            rows.append([_pairs(throws, 2, 7.5, chinese=True), name])
        return Table(words.CATEGORIES[category], [], rows, [1, 1], 18.5)

    return [Columns([[ladder(category)] for category in range(len(wagers.LADDERS))])]


def _barbudi() -> list[Block]:
    shooter = wagers.BarbudiShooter()
    groups = {
        Text("Wins for the thrower"): Result.WON,
        Text("Loses for the thrower"): Result.LOST,
        Text("Passes the dice"): wagers.BarbudiShooter(has_dice=False),
    }
    blocks: list[Block] = []
    for caption, then in groups.items():
        throws = [throw for throw in THROWS if shooter.after(throw) == then]
        blocks.append(Figure(joined([caption, _ways(throws)], ": "), _pairs(throws, 4, 15)))
    return blocks


def _score_sheet(game: DiceGame) -> Page:
    """A longer match has no numbers, so that it can go on over copies of the sheet."""
    is_numbered = game.rounds <= _ROUNDS_ON_A_SHEET
    rounds = range(1, min(game.rounds, _ROUNDS_ON_A_SHEET) + 1)
    blanks = [""] * (game.seats + 1)
    rows: list[list[Cell]] = [
        [Text("Name"), *blanks],
        [Text("At the start"), "", *[str(game.chips)] * game.seats],
    ]
    for number in rounds:
        rows.append([str(number) if is_numbered else "", *blanks])
    players = [Text("No. {number}", number=seat + 1) for seat in range(game.seats)]
    heading = [Text("Round"), Text("Bank"), *players]
    shares = [22, 16, *[152 / game.seats] * game.seats]
    note = Text(
        "After each round, write who banked and how many chips each player has. "
        "They always add up to {total}.",
        total=game.seats * game.chips,
    )
    table = Table(None, heading, rows, shares, min(11, 228 / (len(rows) + 1)))
    return Page(Text("Score sheet"), note, [table])


def _chips(game: DiceGame) -> Page:
    share = [
        Text("{count} of {value}", count=n, value=value)
        for value, n in art.change(game.chips).items()
    ]
    caption = Text("Each player takes {chips}: {share}", chips=game.chips, share=joined(share))
    return Page(
        Text("Chips to cut out"), art.CUT_OUT, [Cutouts(caption, art.chips(game.chips, game.seats))]
    )


def kit(game: DiceGame) -> Kit:
    title, roles = Text("What each throw does"), [Text("Bank")]
    note = Text("Two different faces can fall in two ways, and a double in only one.")
    if isinstance(game, Civis):
        title, note = Text("The ladders of ranks"), Text("The best throw of each is at the top.")
        chart = _civis()
    elif isinstance(game, Barbudi):
        chart, roles = _barbudi(), [*roles, Text("Shooter")]
    else:
        chart, roles = _crepe(), [*roles, Text("Point")]
    die = art.die_to_fold(chinese=isinstance(game, Civis))
    markers = Cutouts(Text("Markers"), [art.marker(role, _MARKER) for role in roles])
    return Kit(
        [
            Page(title, note, chart),
            _score_sheet(game),
            Page(Text("Dice to fold"), art.FOLD, [die, die, markers]),
            _chips(game),
        ],
        Text(
            "The odds, a chart of the throws, a score sheet, two dice to fold, and chips. "
            "Real dice are fairer than paper ones."
        ),
        credit=words.CHIPS_ONLY,
    )
