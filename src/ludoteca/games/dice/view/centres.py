"""The middle of each table: Crepe's points, the Chinese ladders, and Barbudi's eight throws."""

from __future__ import annotations

from collections.abc import Iterator

from ludoteca.core.state import State
from ludoteca.core.text import Text, Translator
from ludoteca.games.common.view.materials import felt, slab, speckles
from ludoteca.games.dice import words
from ludoteca.games.dice.rules.acts import DiceState
from ludoteca.games.dice.rules.match import STAKE
from ludoteca.games.dice.throws import BY_NAME, Throw
from ludoteca.games.dice.view import art
from ludoteca.games.dice.view.picture import DicePicture, dice_state
from ludoteca.games.dice.view.ring import WIDTH, Ring
from ludoteca.games.dice.wagers import BARBUDI_LOSERS, BARBUDI_WINNERS, LADDERS, POINTS, RUNGS
from ludoteca.presentation.scene import Mark, Spot
from ludoteca.presentation.svg import element, lettering


def _pot(state: DiceState) -> Iterator[Mark]:
    if chips := state.uncovered + 2 * sum(state.covers):
        yield Mark("pot", "pot", text=str(chips))


class CrepePicture(DicePicture):
    """Chalk on a pavement."""

    free_height = 310
    cover_throw = Throw(4, 3)

    def middle(self, centre: float) -> dict[str, Spot]:
        spots = {
            "dice": Spot(360, centre + 52),
            "total": Spot(560, centre + 52),
            "pot": Spot(150, centre + 52),
            "round": Spot(360, centre + 136),
        }
        for index, point in enumerate(POINTS):
            x = 105 + 102 * index
            spots[f"point{point}"] = Spot(x, centre - 72)
            spots[f"label{point}"] = Spot(x, centre - 127)
            spots[f"vale{point}"] = Spot(x, centre - 30)
        return spots

    def surface(self, ring: Ring, translator: Translator) -> str:
        chalked = []
        for point in POINTS:
            spot = self.middle(ring.centre)[f"point{point}"]
            box = {"x": spot.x - 46, "y": spot.y - 38, "width": 92, "height": 76, "rx": 14}
            chalked.append(element("rect", **box, fill="none", stroke=art.CHALK, stroke_width=3))
            chalked.append(lettering(str(point), spot.x, spot.y, fill=art.CHALK, font_size=44))
        pavement = slab(WIDTH, ring.height, "#5a6068", "#2c3036", corner=30)
        grit = speckles(WIDTH, ring.height, "#14161a", "#a9afb8", corner=30)
        return pavement + grit + element("g", *chalked, opacity=0.75)

    def marks(self, state: DiceState) -> Iterator[Mark]:
        view = state.own_view()
        if point := view["point"]:
            yield Mark("point", f"point{point}", text=str(point))
            yield Mark("small", f"label{point}", text=Text("POINT"))
        for point in sorted({vale["point"] for vale in view["vales"]} - {None}):
            yield Mark("vale", f"vale{point}", text="Vale")
        if state.last_throw:
            yield Mark("total", "total", text=str(state.last_throw[1].total))
        yield from _pot(state)

    def standing(self, state: DiceState) -> Text | None:
        if point := state.own_view()["point"]:
            return Text("The bank needs {point} before a 7.", point=point)
        if state.main is None:
            return Text("A Vale a Primeira is still open.")
        return Text("7 or 11 wins for the bank; 2, 3 or 12 loses.")


class CivisPicture(DicePicture):
    """Two ladders on red lacquer."""

    free_height = 420
    cover_throw = Throw(6, 6)
    is_chinese = True

    def middle(self, centre: float) -> dict[str, Spot]:
        rungs = {
            f"rung{category}-{rung}": Spot(x, centre - 152 + 34 * rung)
            for category, x in enumerate((170, 550))
            for rung in range(len(LADDERS[category]))
        }
        return {
            **rungs,
            "dice": Spot(550, centre + 106, scale=0.9),
            "pot": Spot(366, centre + 106),
            "round": Spot(520, centre + 186),
        }

    def surface(self, ring: Ring, translator: Translator) -> str:
        spots, parts = (
            self.middle(ring.centre),
            [slab(WIDTH, ring.height, "#8f1f1a", "#470b0b", 30)],
        )
        for category, ladder in enumerate(LADDERS):
            top = spots[f"rung{category}-0"]
            title = words.CATEGORIES[category].render(translator)
            panel = {
                "x": top.x - 141,
                "y": top.y - 20,
                "width": 282,
                "height": 34 * len(ladder) + 6,
            }
            parts.append(element("rect", **panel, rx=12, fill="#1e0505", opacity=0.55))
            parts.append(lettering(title, top.x, top.y - 37, fill=art.GOLD, font_size=24))
            for rung, throws in enumerate(ladder):
                y, name = spots[f"rung{category}-{rung}"].y, words.RANKS[category][rung]
                for place, throw in enumerate(sorted(throws)):
                    parts.append(art.small_throw(throw, top.x - 104 + 68 * place, y, 26, True))
                words_at, shown = top.x + (4 if category else -68), name.render(translator)
                size = min(21, 340 / len(shown))
                parts.append(
                    lettering(
                        shown, words_at, y, fill=art.CHALK, font_size=size, text_anchor="start"
                    )
                )
        return "".join(parts)

    def marks(self, state: DiceState) -> Iterator[Mark]:
        if to_beat := state.own_view()["to_beat"]:
            yield Mark("beat", "rung{}-{}".format(*RUNGS[BY_NAME[to_beat]]))
        if state.last_throw and state.last_throw[1].name != to_beat:
            yield Mark("rung", "rung{}-{}".format(*RUNGS[state.last_throw[1]]))
        yield from _pot(state)

    def standing(self, state: DiceState) -> Text | None:
        if to_beat := state.own_view()["to_beat"]:
            rank = words.rank_of(BY_NAME[to_beat])
            return Text("To beat: {rank} ({throw}).", rank=rank, throw=to_beat)
        return Text("Heaven or Nine wins every bet.")

    def prompt(self, state: State) -> Text | None:
        if dice_state(state).phase == STAKE:
            return Text("You bank. How many chips may each player bet?")
        return super().prompt(state)


class BarbudiPicture(DicePicture):
    """Green baize, with the winning throws on one side and the losing on the other."""

    free_height = 330
    cover_throw = Throw(6, 5)

    def middle(self, centre: float) -> dict[str, Spot]:
        throws = {
            throw.name: Spot(x, centre - 76 + 64 * place)
            for x, deciding in ((104, BARBUDI_WINNERS), (616, BARBUDI_LOSERS))
            for place, throw in enumerate(sorted(deciding))
        }
        return {
            **throws,
            "dice": Spot(360, centre + 36),
            "pot": Spot(360, centre - 92),
            "round": Spot(360, centre + 130),
        }

    def surface(self, ring: Ring, translator: Translator) -> str:
        spots, parts = self.middle(ring.centre), [felt(WIDTH, ring.height)]
        for title, deciding in ((Text("Win"), BARBUDI_WINNERS), (Text("Lose"), BARBUDI_LOSERS)):
            places = [spots[throw.name] for throw in sorted(deciding)]
            x, y = places[0].x, places[0].y
            panel = {"x": x - 70, "y": y - 72, "width": 140, "height": 302, "rx": 14}
            parts.append(element("rect", **panel, fill="#06200f", opacity=0.45))
            parts.append(
                lettering(title.render(translator), x, y - 49, fill=art.GOLD, font_size=24)
            )
            for throw, spot in zip(sorted(deciding), places, strict=True):
                parts.append(art.small_throw(throw, spot.x, spot.y, 44))
        return "".join(parts)

    def marks(self, state: DiceState) -> Iterator[Mark]:
        if state.last_throw and state.last_throw[1] in BARBUDI_WINNERS | BARBUDI_LOSERS:
            yield Mark("thrown", state.last_throw[1].name)
        yield from _pot(state)

    def roles(self, table: DiceState, seat: int) -> list[Text]:
        return [
            *super().roles(table, seat),
            *[Text("Shooter")] * (seat == table.own_view()["shooter"]),
        ]

    def standing(self, state: DiceState) -> Text | None:
        return Text("3-3, 5-5, 6-5 or 6-6 wins; 1-1, 2-1, 2-2 or 4-4 loses.")
