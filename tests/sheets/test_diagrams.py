import struct
from xml.etree import ElementTree

import pytest

import ludoteca
from tests.support.rules import BOARD_IDS, at


@pytest.mark.parametrize("game_id", BOARD_IDS)
@pytest.mark.slow
def test_a_png_has_the_shape_of_the_svg_and_shows_the_position(game_id):
    state = at(game_id)
    *_, width, height = map(
        float, ElementTree.fromstring(ludoteca.diagram(state)).get("viewBox").split()
    )
    png = ludoteca.diagram(state, "png")
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (1200, pytest.approx(1200 * height / width, abs=1))
    state.play(state.legal_actions()[0])
    assert ludoteca.diagram(state, "png") != png


def test_another_format_is_refused():
    with pytest.raises(ludoteca.LudotecaError, match="svg, png"):
        ludoteca.diagram(at("oware"), "gif")
