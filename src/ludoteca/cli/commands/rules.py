import textwrap
from collections.abc import Iterable

from ludoteca.cli.console import say, say_json, say_table, translator, words
from ludoteca.cli.shared import GameId, Json, Options, Rules, load_game
from ludoteca.core.game import Game
from ludoteca.core.options import spell_all
from ludoteca.core.text import Text, joined
from ludoteca.presentation.handbook import (
    Chapter,
    Diagram,
    Handbook,
    Variant,
    handbook_of,
    names_besides,
)
from ludoteca.presentation.illustration import actions_of, illustrate

HELP = Text("Explain a game's rules and options.")

_WIDTH = 78
_INSET = "    "


def command(
    game_id: GameId, rules: Rules = None, options: Options = None, as_json: Json = False
) -> None:
    game = load_game(game_id, rules, options)
    if as_json:
        say_json(_as_data(game))
    else:
        _explain(game)


def _as_data(game: Game) -> dict[str, object]:
    book, handbook = game.rulebook, handbook_of(game)
    return {
        "id": game.id,
        "name": book.name,
        "summary": book.summary,
        "origin": book.origin,
        "history": handbook.history,
        "other_names": names_besides(game, translator()),
        "goal": handbook.goal,
        "rules": handbook_of(game).rules,
        "chapters": [
            {
                "title": chapter.title,
                "rules": chapter.rules,
                "diagrams": [_diagram_data(game, handbook, each) for each in chapter.diagrams],
            }
            for chapter in handbook.chapters
        ],
        "variants": [
            {**vars(variant), "in_force": variant.is_in_force(game)}
            for variant in handbook.variants
        ],
        "rulings": book.rulings,
        "reconstructions": handbook.reconstructions,
        "glossary": book.glossary,
        "notation": book.notation,
        "sources": [vars(source) for source in handbook.sources],
        "options": {
            option.name: {
                "value": game.options[option.name],
                "default": option.default,
                "meaning": option.label,
                "valid": option.expected(),
            }
            for option in game.declared_options
        },
        "presets": {name: preset.options for name, preset in game.presets.items()},
    }


def _diagram_data(game: Game, handbook: Handbook, diagram: Diagram) -> dict[str, object]:
    return {
        "name": diagram.name,
        "caption": diagram.caption,
        "options": handbook.stage.options,
        "position": diagram.position,
        "lead": actions_of(diagram.lead),
        "move": actions_of(diagram.move),
        "barred": diagram.barred,
        "pictures": [each.alt for each in illustrate(game, handbook.stage, diagram)],
    }


def _wrapped(text: Text | str, first: str = "- ", rest: str = "  ") -> str:
    return textwrap.fill(
        words(text), _WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def _section(heading: Text, points: Iterable[Text | str | None]) -> None:
    if lines := [_wrapped(point) for point in points if point]:
        say("\n".join([words(heading), *lines, ""]))


def _figure(game: Game, handbook: Handbook, diagram: Diagram) -> str:
    """A board is drawn in letters, before and after side by side. A table is told in words."""
    pictures = illustrate(game, handbook.stage, diagram)
    if not game.is_board_game:
        shown = _wrapped(pictures[-1].alt, _INSET, _INSET)
    else:
        boards = [each.picture.board_text(each.state).splitlines() for each in pictures]
        width = max(map(len, boards[0]))
        rows = ("  ".join(line.ljust(width) for line in row) for row in zip(*boards, strict=True))
        shown = "\n".join(f"{_INSET}{row}".rstrip() for row in rows)
    return f"\n{shown}\n{_wrapped(diagram.caption, _INSET, _INSET)}\n"


def _chapter(game: Game, handbook: Handbook, chapter: Chapter) -> None:
    parts = [
        _figure(game, handbook, part) if isinstance(part, Diagram) else _wrapped(part)
        for part in chapter.parts
    ]
    say("\n".join([words(chapter.title), *parts]).rstrip() + "\n")


def _variant(game: Game, variant: Variant) -> Text:
    state = Text("In force") if variant.is_in_force(game) else spell_all(variant.options)
    return joined([variant.title, f"({words(state)}):", variant.meaning], " ")


def _explain(game: Game) -> None:
    book, handbook = game.rulebook, handbook_of(game)
    say(f"{words(book.name)}\n{words(book.summary)}\n")
    names = ", ".join(names_besides(game, translator()))
    _section(
        Text("Where it comes from"),
        [*handbook.history, names and Text("Also called: {names}.", names=names)],
    )
    _section(Text("The goal"), [handbook.goal])
    if note := handbook.stage.note_for(game):
        say(_wrapped(note, "", "") + "\n")
    for chapter in handbook.chapters:
        _chapter(game, handbook, chapter)
    _section(Text("Typing moves"), [book.notation])
    _section(Text("Variants"), [_variant(game, each) for each in handbook.variants])
    _section(Text("Our rulings and reconstructions"), [*book.rulings, *handbook.reconstructions])
    _section(Text("Glossary"), [joined(entry, ": ") for entry in book.glossary])
    _section(
        Text("Sources"),
        [joined([each.credit, each.address or ""], " ") for each in handbook.sources],
    )
    _section(
        Text("Presets (--rules NAME)"),
        [f"{name}: {spell_all(preset.options)}" for name, preset in game.presets.items()],
    )
    say_table(
        [Text("Option (-o)"), Text("Meaning"), Text("Values")],
        [
            (
                f"{option.name}={option.spell(game.options[option.name])}",
                option.label,
                option.expected(),
            )
            for option in game.declared_options
        ],
    )
