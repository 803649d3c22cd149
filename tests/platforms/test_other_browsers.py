import random

import pytest

from ludoteca.learning import lessons
from tests.platforms.webdriver import Person, firefox, webkit
from tests.support.rules import at
from tools.static_host import StaticHost


@pytest.fixture(params=[firefox, webkit])
def open_browser(request, display, tmp_path):
    drivers = []

    def open_one(root):
        home = tmp_path / str(len(drivers))
        home.mkdir()
        drivers.append(request.param({**display, "HOME": str(home)}))
        return Person(drivers[-1], root)

    yield open_one
    for driver in drivers:
        driver.quit()


@pytest.fixture(params=["server", "web edition"])
def root(request):
    if request.param == "server":
        yield request.getfixturevalue("real_server").url
    else:
        with StaticHost() as host:
            yield f"{host.url}#"


def test_a_whole_game_through_a_reload_and_then_the_lessons(open_browser, root):
    player, choice = open_browser(root), random.Random(1).choice
    player.go("/?lang=en")
    player.tap('[data-game="ultimate"]')
    player.tap("label:has([value=easy])")
    player.press("Play")
    moves, live = player.table()
    while not (outcome := at("ultimate", actions=" ".join(moves)).outcome()):
        if len(moves) == 4:
            player.driver.refresh()
            assert player.table() == [moves, live]
        if live and len(moves) % 2 == 0:
            player.tap(f'[data-spot="{choice(sorted(live))}"]')
        moves, live = player.table(len(moves))
    player.sees({1: "You won!", 0: "Draw", -1: "You lost"}[outcome.returns[0]])

    player.go("/games/oware/lessons")
    for step in (steps := lessons.shipped("oware")):
        player.sees(str(step.detail))
        actions = []
        while wanted := step.follow(actions).wanted:
            player.tap(f'main[aria-busy="false"] [data-spot="{wanted}"]')
            actions.append(wanted)
        player.sees(step.script.success.en)
        if step is not steps[-1]:
            player.press("Next")
    player.sees(f"Solved: {len(steps)} of {len(steps)}")


def test_a_room(open_browser, real_server):
    teacher, pupil = open_browser(real_server.url), open_browser(real_server.url)
    teacher.go("/rooms?lang=en")
    teacher.press("Open a room")
    code = teacher.until(lambda: teacher.find("#welcome .code").text.strip())
    pupil.go("/?lang=en")
    pupil.submit("[name=code]", code)
    pupil.submit("[name=nickname]", "Zé")
    pupil.sees("Hello, Zé!")
    teacher.sees("Zé")
    teacher.press("Seat everyone")
    pupil.sees("Your turn")
    moves, live = pupil.table()
    pupil.tap(f'[data-spot="{live[0]}"]')
    assert pupil.table(len(moves))[0][len(moves)] == live[0]
    teacher.until(lambda: teacher.find('#boards [href="#shape-last"]'))
    teacher.press("Pause")
    pupil.sees("Paused by the teacher")
