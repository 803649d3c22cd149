import json

import pytest

from ludoteca import __version__
from ludoteca.core.build import COMPILED
from tests.support.programs import ludoteca
from tests.support.rules import GAME_IDS


@pytest.mark.twice
def test_version_says_which_build_it_is():
    build = "(compiled)" if COMPILED else "(interpreted"
    assert ludoteca("--version").stdout.startswith(f"Ludoteca {__version__} {build}")


def test_with_no_command_it_lists_them():
    assert "serve" in ludoteca().stdout


def test_games():
    assert "Ultimate tic-tac-toe" in ludoteca("games").stdout
    assert tuple(game["id"] for game in json.loads(ludoteca("games", "--json").stdout)) == GAME_IDS


def test_rules_show_the_options_in_force():
    said = ludoteca("rules", "oware", "--rules", "abapa").stdout
    assert "anticlockwise" in said
    assert "feeding=true" in said
    data = json.loads(ludoteca("rules", "fanorona", "-o", "size = 5X5", "--json").stdout)
    assert data["options"]["size"]["value"] == "5x5"


@pytest.mark.parametrize(
    ("flags", "system"), [(["--lang", "pt"], "C"), (["--lang=pt-BR"], "C"), ([], "pt_BR.UTF-8")]
)
def test_portuguese_by_flag_or_from_the_system(flags, system):
    done = ludoteca("rules", "oware", *flags, LUDOTECA_LANG=None, LANGUAGE=system)
    assert "anti-horário" in done.stdout


def test_perft():
    done = ludoteca("perft", "fanorona", 4, "-o", "same_direction=false", "--json")
    assert json.loads(done.stdout)["counts"] == [5, 17, 64, 337]
    assert ludoteca("perft", "oware", 3).stdout.split()[-2:] == ["3", "190"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("rules chess", "The games: oware"),
        ("rules", "GAME"),
        ("dance", "dance"),
        ("games --colour", "--colour"),
        ("games --lang fr", "pt-BR, en"),
        ("perft oware deep", "depth"),
        ("perft oware 2 -o feeding", "name=value"),
        ("perft oware 2 -o feeding=maybe", "true or false"),
        ("perft oware 2 --position 1-2", "12 pits"),
        ("play oware --vs champion", "random, easy"),
        ("play oware --seat 2", "seats are 0 to 1"),
        ("play oware --seconds 0", "above zero"),
        ("serve --port 70000", "--port"),
        ("serve --port 0 --database mysql://localhost/games", "sqlite:///"),
        ("serve --port 0 --database postgresql://me:secret@/x?host=/nowhere", "me:***@"),
        ("serve --address 127.0.0.9", "has no address"),
        ("serve --public-url games", "is like https://"),
        ("prune --days 30 --database nowhere.db", "cannot be opened"),
        ("bench chess", "The games: oware"),
    ],
)
@pytest.mark.slow
def test_a_mistake_exits_2_with_one_plain_message(arguments, said):
    done = ludoteca(*arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert said in done.stderr


@pytest.mark.parametrize("command", ["", "print", "worksheet solve"])
def test_help_is_all_in_portuguese(command):
    said = ludoteca(*command.split(), "--help", "--lang", "pt").stdout
    assert (said[:4], "Opções:" in said) == ("Uso:", True)
    assert not any(word in said for word in ("Show this", "default", "required", "Arguments"))


def test_a_usage_mistake_is_all_in_portuguese():
    assert (
        ludoteca("replay", "--lang", "pt").stderr
        == "Há algo faltando ou errado em 'file'. Veja --help.\n"
    )


@pytest.mark.parametrize("encoding", ["cp1252", "cp437"])
@pytest.mark.parametrize(
    "arguments", ["--help", "games", "rules ultimate", "play fanorona", "rules 棋"]
)
@pytest.mark.slow
def test_nothing_fails_on_a_narrow_console(arguments, encoding):
    done = ludoteca(*arguments.split(), "--lang", "pt", encoding=encoding)
    assert done.returncode == (2 if "棋" in arguments else 0)
    assert "Traceback" not in done.stderr
