import sys
from pathlib import Path
from typing import Annotated

import typer

from ludoteca import lab
from ludoteca.cli.console import complain, say, say_json, say_table, translator, words
from ludoteca.cli.files import naming, require_pdf
from ludoteca.cli.help_pages import Command, Group
from ludoteca.cli.shared import Json, Paper
from ludoteca.core.text import Text, joined, quoted
from ludoteca.lab.class_lists import ClassList, read_class_list
from ludoteca.lab.inputs import refusal
from ludoteca.lab.memory import PLAYERS, Solution, card_name, list_name
from ludoteca.lab.worksheets import PAIRS, TAKERS
from ludoteca.sheets.typesetting import font_warning, unprintable
from ludoteca.sheets.worksheets import ClassSet

HELP = Text("Solve the exercise on linked lists, or make one for each pupil.")

app = typer.Typer(cls=Group, rich_markup_mode=None)

SheetName = Annotated[
    str | None,
    typer.Option("--sheet", help=words(Text("In a workbook, the sheet: its name or number."))),
]


def _coded(*codes: int) -> str:
    return ", ".join(f"{code} ({card_name(code)})" for code in codes)


@app.command(cls=Command, help=words(Text("Solve a 10 by 10 memory.")))
def solve(
    file: Annotated[
        str, typer.Argument(help=words(Text("The grid's file, or - for standard input.")))
    ],
    sheet: SheetName = None,
    as_json: Json = False,
) -> None:
    with naming(file):
        source = Path(file) if file != "-" else sys.stdin.buffer if sys.stdin else b""
        solution = lab.solve(lab.read_memory(source, sheet))
    if as_json:
        fields = ("lists", "matrix", "vira", "manilhas", "tricks", "tricks_played", "pair")
        say_json({name: getattr(solution, name) for name in fields})
    else:
        _say_solution(solution)


def _say_solution(solution: Solution) -> None:
    for name, cards in solution.lists.items():
        say(joined([list_name(name), _coded(*cards)], ": "))
    say()
    say_table([*PLAYERS, "Vira"], [[str(card or "") for card in row] for row in solution.matrix])
    say(f"\nVira: {_coded(solution.vira)}\nManilhas: {_coded(*solution.manilhas)}")
    for number, taker in enumerate(solution.tricks, 1):
        line = joined([Text("Trick {number}", number=number), TAKERS[taker or "tie"]], ": ")
        say(line if number <= solution.tricks_played else Text("{trick} (not needed)", trick=line))
    say(joined([Text("The hand"), PAIRS[str(solution.pair or "tie")]], ": "))


def _say_class_list(listed: ClassList) -> None:
    if len(listed.sheets) > 1:
        others = ", ".join(quoted(name) for name in listed.sheets if name != listed.sheet)
        say(
            Text(
                "Sheet {name} was read, and not {others}.", name=quoted(listed.sheet), others=others
            )
        )
    say(Text("Names read, from column {column}:", column=" + ".join(listed.chosen)))
    for number, row in enumerate(listed.pupils, 1):
        doubt = row.doubt and Text("(check it: {doubt})", doubt=row.doubt)
        say(f"{number:4}. {row.name} {words(doubt)}".rstrip())
    if skipped := [row for row in listed.rows if row.skipped]:
        say(Text("Rows skipped:"))
    for row in skipped:
        line = Text("Line {line}: {cause}", line=row.line, cause=quoted(row.text, 80))
        say(f"   {words(line)} ({words(row.skipped)})")


@app.command(
    cls=Command, help=words(Text("Make a different sheet for each pupil, and an answer key."))
)
def make(
    out: Annotated[Path, typer.Option(help=words(Text("The PDF to write.")))],
    count: Annotated[
        int | None,
        typer.Option(help=words(Text("How many sheets. By default, one for each name."))),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help=words(Text("The same seed makes the same sheets.")))
    ] = None,
    names: Annotated[
        Path | None, typer.Option(help=words(Text("A class list: text, CSV or .xlsx.")))
    ] = None,
    sheet: SheetName = None,
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--column",
            help=words(Text("The names' column: its heading or letter. Repeat it to join two.")),
        ),
    ] = None,
    key: Annotated[
        Path | None, typer.Option(help=words(Text("The key's PDF. By default, beside the other.")))
    ] = None,
    paper: Paper = "a4",
    as_json: Json = False,
) -> None:
    require_pdf(out)
    key = require_pdf(key or out.with_stem(f"{out.stem}-key"))
    if key.resolve() == out.resolve():
        raise refusal(Text("The key must be a file of its own."))
    if not names and (sheet or columns):
        raise refusal(Text("--sheet and --column go with --names."))
    with naming(names):
        listed = read_class_list(names, sheet, columns or ()) if names else None
        pupils = listed.names() if listed else []
    seed = lab.seeds.from_system().value % 10_000 if seed is None else seed
    sheets = ClassSet(seed, len(pupils) or 1 if count is None else count, pupils, paper)
    for path, content in {
        path: sheets.pdf(path == key, translator()) for path in (out, key)
    }.items():
        with naming(path):
            path.write_bytes(content)
    if blanked := unprintable(pupils):
        complain(font_warning(blanked))
    if as_json:
        rows = listed.rows if listed else []
        say_json(
            {
                "sheets": str(out),
                "key": str(key),
                "count": sheets.count,
                "seed": seed,
                "names": pupils,
                "skipped": [vars(row) for row in rows if row.skipped],
                "doubtful": [vars(row) for row in rows if row.doubt],
                "unprintable": blanked,
            }
        )
    else:
        if listed:
            _say_class_list(listed)
        say(
            Text(
                "Set {seed}. Sheets: {count}, in {out}. Answers: {key}.",
                seed=seed,
                count=sheets.count,
                out=out,
                key=key,
            )
        )
