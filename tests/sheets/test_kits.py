import io
import math
import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest
from pypdf import PdfReader

import ludoteca
from ludoteca import language, odds
from ludoteca.authoring import Rulebook, Text
from ludoteca.core.text import ENGLISH, percent, rendered
from ludoteca.games.common import paper_art
from ludoteca.games.common.kit import PiecesKit
from ludoteca.games.common.paper import Board, Cards, Cutouts, Page
from ludoteca.games.four_hours.kit import COUNTER, HEX_RADIUS
from ludoteca.presentation.handbook import handbook_of
from ludoteca.sheets.kit_pages import OVERLAP, SIZES, sheets_of, tile, tiling
from ludoteca.sheets.kits import kit_of, kit_pdf, typeset_kit
from tests.support import largest
from tests.support.rules import GAME_IDS

pytestmark = pytest.mark.once

PORTUGUESE = language.translator("pt-BR")
ON_POINTS = ["fanorona", "dara", "morabaraba", "yote", "choko", "alquerque", "fetaix", "seega"]
PAGE_COUNTS = {
    **dict.fromkeys(["oware", *ON_POINTS], 3),
    "ultimate": 5,
    "truco": 7,
    "porradaria": 14,
    "four-hours": 5,
    "crepe": 6,
    "civis": 6,
    "barbudi": 5,
}


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def squeezed(words, translator=ENGLISH):
    """Without the spaces and hyphens, which line breaks change."""
    return re.sub(r"[\s\u200b\xad-]", "", rendered(words, translator))


def text_of(page):
    return squeezed(page.extract_text())


def rules_pages(game, paper="letter", translator=ENGLISH):
    return pages(typeset_kit(game, replace(kit_of(game), parts=()), paper, translator))


def parts(game, kind):
    return [part for part in kit_of(game).parts if isinstance(part, kind)]


def cutouts(game):
    blocks = [block for page in parts(game, Page) for block in page.blocks]
    return [block.drawings for block in blocks if isinstance(block, Cutouts)]


def words_on(drawing):
    return [rendered(label.words) for label in drawing.labels]


def wordy(game_id, letters):
    """The game, with rules of this length."""
    kind, sentence = type(ludoteca.load(game_id)), "Move one of your pieces along a line. " * 5
    rules = tuple(Text(f"{sentence}End {n}.") for n in range(letters // 200))
    changes = {"rulebook": replace(kind.rulebook, rulings=(), rules=rules), "handbook": None}
    return type("Wordy", (kind,), changes)()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_rules_fit_on_one_page(game_id):
    usual = ludoteca.load(game_id)
    for paper, translator in product(SIZES, (ENGLISH, PORTUGUESE)):
        [page] = rules_pages(usual, paper, translator)
        size = [float(side) / 72 * 25.4 for side in page.mediabox[2:]]
        assert size == pytest.approx(SIZES[paper], abs=0.1)
    book, printed = usual.rulebook, text_of(page)
    for words in (book.name, book.summary, book.origin, *handbook_of(usual).rules, *book.rulings):
        assert squeezed(words, translator) in printed
    assert ("LoBoGames" in printed) == (game_id in ("oware", "ultimate", *ON_POINTS))
    for preset in usual.presets:
        assert len(rules_pages(ludoteca.load(game_id, preset), "letter", PORTUGUESE)) == 1


@pytest.mark.parametrize(("game_id", "letters"), [("truco", 8000), ("fanorona", 5000)])
def test_long_rules_shrink_and_push_out_the_glossary(game_id, letters):
    [page] = rules_pages(wordy(game_id, letters))
    assert f"End{letters // 200 - 1}." in text_of(page)
    assert "Glossary" not in text_of(page)
    assert "Glossary" in text_of(rules_pages(wordy("truco", 1000))[0])


def test_rules_too_long_for_legible_type_run_on_and_lose_nothing():
    first, second = rules_pages(wordy("truco", 15_000))
    assert ("End0." in text_of(first), "End74." in text_of(second)) == (True, True)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_kit_is_in_greys_and_nothing_spills_onto_another_sheet(game_id):
    game = ludoteca.load(game_id)
    printed = pages(kit_pdf(game, "letter", PORTUGUESE))
    assert len(printed) == PAGE_COUNTS[game_id]
    for page in printed:
        colours = re.findall(rb"(\S+) (\S+) (\S+) (?:rg|RG)\s", page.get_contents().get_data())
        assert [colour for colour in colours if len(set(colour)) > 1] == []
    drawn = str([list(sheets_of(part, SIZES["a4"])) for part in kit_of(game).parts])
    paints = set(re.findall(r'(?:fill|stroke)="#(\w+)"', drawn))
    assert [paint for paint in paints if paint != paint[: len(paint) // 3] * 3] == []


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        *((game_id, {}) for game_id in ON_POINTS),
        *(("fanorona", {"size": s}) for s in ("5x5", "3x3")),
    ],
)
def test_the_pieces_are_enough_and_fit_a_board_on_one_sheet(game_id, options):
    game = ludoteca.load(game_id, **options)
    light, dark, *mullahs = cutouts(game)
    assert [len(light), len(dark)] == [left + 2 for left in game.new_state().view(None)["left"]]
    assert light[0].art != dark[0].art
    assert sorted(Counter(m.art for row in mullahs for m in row).values()) == (
        [12, 12] if game_id == "fetaix" else []
    )
    plan = PiecesKit(game)
    points = [plan.place(point, plan.spacing) for point in plan.grid.numbers.values()]
    assert 20 <= light[0].width < min(math.dist(*pair) for pair in combinations(points, 2))
    [board] = parts(game, Board)
    assert {tiling(board.drawing, size)[:2] for size in SIZES.values()} == {(1, 1)}


def test_oware_and_ultimate_have_a_piece_for_every_need():
    assert [len(row) for row in cutouts(ludoteca.load("oware"))] == [50]
    assert [len(row) for row in cutouts(ludoteca.load("ultimate"))] == [43, 42, 7, 7]


@pytest.mark.parametrize("jokers", [0, 2])
def test_truco_has_each_card_once(jokers):
    [deck] = parts(ludoteca.load("truco", three_and_half=bool(jokers)), Cards)
    ranks = Counter(words_on(face)[0] for face in deck.faces)
    assert ranks == Counter({**dict.fromkeys("4567QJKA23", 4), "3½": jokers})
    assert len({(face.art, *words_on(face)) for face in deck.faces[:40]}) == 40


def test_truco_shows_the_manilhas_of_the_rules_in_force():
    paulista, mineiro = (ludoteca.load("truco", rules) for rules in (None, "mineiro"))
    assert "Vira4567QJKA23Manilhas567QJKA234" in text_of(pages(kit_pdf(paulista))[1])
    named = [
        (words[0], re.findall(r'href="#suit-(.)"', face.art)[0], words[2])
        for face in parts(mineiro, Cards)[0].faces
        if len(words := words_on(face)) > 2
    ]
    assert named == [
        ("4", "c", "Zap"),
        ("7", "d", "Pica-fumo"),
        ("7", "h", "Copeta"),
        ("A", "s", "Espadilha"),
    ]


@pytest.mark.parametrize("deck", ["shipped", largest.deck(5, 1), largest.deck()], ids=range(3))
def test_porradaria_has_every_copy_of_every_card(deck):
    game = ludoteca.load("porradaria", deck=deck)
    box = game.box
    shuffled = box.deck.names(box.deck.in_play(list(range(len(box.characters)))))
    faces = [*(box.faces[name] for name in shuffled), *box.portraits.values()]
    printed = [words_on(face)[1] for sheet in parts(game, Cards) for face in sheet.faces]
    assert Counter(printed) == Counter(str(face.title) for face in faces)


def test_a_users_deck_is_printed_as_it_was_typed():
    printed = pages(kit_pdf(ludoteca.load("porradaria", deck=largest.deck(2, 1))))
    assert len(printed) == 5
    for words in (largest.MARKUP, "00" + "W" * 38, "strength 99", "takes 99 from the opponent"):
        assert squeezed(words) in text_of(printed[1])
    assert "adds99" in text_of(printed[3])


@pytest.mark.parametrize("game_id", ["crepe", "civis", "barbudi"])
def test_the_odds_are_the_engines(game_id):
    printed = text_of(pages(kit_pdf(ludoteca.load(game_id)))[1])
    for figure in odds.figures(game_id):
        assert squeezed(f"{figure.event}{figure.exact}{percent(figure.exact)}") in printed


def test_the_score_sheet_and_the_chips_follow_the_options():
    game = ludoteca.load("civis", players=5, chips=37, rounds=12)
    ladders, scores = map(text_of, pages(kit_pdf(game))[2:4])
    assert re.search("Heaven.*Earth.*RedMalletSix.*Nine.*Eight.*FinalThree", ladders)
    assert f"No.5NameAtthestart{'37' * 5}123456789101112Ludoteca" in scores
    assert sum(int(words_on(chip)[0]) for chip in cutouts(game)[-1]) == 5 * 37 + 2


def test_any_number_of_chips_is_a_handful():
    for total in range(1, 10_001):
        counts = paper_art.change(total)
        assert sum(value * count for value, count in counts.items()) == total
        assert sum(counts.values()) < 55


def test_a_counter_fits_its_hex():
    assert HEX_RADIUS - COUNTER / 2 / math.sqrt(3) >= COUNTER / 2


def test_the_largest_map_is_printed_whole():
    game = ludoteca.load("four-hours", scenario=largest.scenario())
    _, *tiles, charts, counters = map(text_of, pages(kit_pdf(game)))
    assert len(tiles) == 8
    assert [name for name in game.terrain.hex_names if name not in "".join(tiles)] == []
    assert squeezed(largest.MARKUP) in tiles[0]
    assert all(words in charts for words in ("DDDRARADDDDR" * 6, "Hour12", "ML2012", "WA0101"))
    assert all(name in counters for name in game.terrain.unit_names)


@pytest.mark.parametrize("paper", SIZES)
def test_tiles_join_up_when_they_overlap(paper):
    [board] = parts(ludoteca.load("four-hours", scenario=largest.scenario()), Board)
    grid, shown = tiling(board.drawing, SIZES[paper]), set()
    on_the_whole = {label.words: (label.x, label.y) for label in board.drawing.labels}
    for column, row in product(range(grid.columns), range(grid.rows)):
        piece = tile(board.drawing, grid, column, row)
        east = column * (piece.width - OVERLAP) + (piece.width - board.drawing.width) / 2
        south = row * (piece.height - OVERLAP) + (piece.height - board.drawing.height) / 2
        for label in piece.labels:
            assert (label.x + east, label.y + south) == pytest.approx(on_the_whole[label.words])
            if abs(label.x) < piece.width / 2 and abs(label.y) < piece.height / 2:
                shown.add(label.words)
    assert shown == set(on_the_whole)


def test_a_game_from_outside_gets_its_rules_page():
    class Bare(ludoteca.Game):
        id, action_names = "bare", ("go",)

    class Nim(Bare):
        rulebook = Rulebook(name=Text("Nim"), rules=(Text(largest.MARKUP),))

    [page] = pages(kit_pdf(Nim()))
    assert squeezed(f"Nim How to play 1. {largest.MARKUP}") in text_of(page)
    assert len(pages(kit_pdf(Bare()))) == 1
