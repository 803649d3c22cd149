import pytest

from ludoteca.games.truco.rules.cards import NAMES as CARDS
from tests.support.programs import ludoteca
from tests.support.rules import BOARD_IDS, at, vectors


def typed(*lines):
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("game", BOARD_IDS)
def test_two_people_play_to_the_end(game):
    actions = next(vector["actions"] for vector in vectors(game) if not vector["options"])
    done = ludoteca("play", game, "--vs", "me", typed=typed(*actions))
    assert done.returncode == 0
    assert done.stdout.endswith(f"{at(game, actions=' '.join(actions))}\n")


def test_a_whole_game_against_the_computer_by_trying_each_pit():
    done = ludoteca("play", "oware", "--vs", "easy", "--seed", 1, typed=typed(*"ABCDEF" * 300))
    assert done.stdout.splitlines()[-1].startswith(("North won. ", "South won. ", "Draw. "))


def test_the_computer_opens_when_you_sit_second():
    done = ludoteca("play", "fanorona", "--seat", 1, "--seconds", 0.05, typed="quit\n")
    assert done.stdout.index("Light: ") < done.stdout.index("Turn: Dark")


def test_a_wrong_move_gets_the_reason_and_the_choices():
    said = ludoteca("play", "fanorona", typed=typed("a1-a2")).stdout
    assert "that point is taken.\nLegal moves: d2-e3A e2-e3A f2-e3A d3-e3A d3-e3W" in said


def test_hint_undo_and_resign():
    lines = typed("undo", "hint", "C", "undo", "resign")
    said = ludoteca("play", "oware", "--seconds", 0.05, typed=lines).stdout
    assert "no move of yours" in said
    assert "Hint: " in said
    assert said.count(str(at("oware"))) == 2
    assert said.endswith("North won. The game ended by resignation.\n")


def test_a_match_of_truco_shows_only_your_cards_and_is_saved_whole(tmp_path):
    tries = typed("signal zap", *["accept", "blind 1", "blind 2", "blind 3", *CARDS] * 150)
    arguments = ("--seed", 1, "--seconds", 0.01, "--save", tmp_path / "match.txt")
    said = ludoteca(
        "play", "truco", "--vs", "easy", *arguments, typed=tries, encoding="cp1252"
    ).stdout
    assert "You signalled: Zap (a wink)." in said
    assert "Player 2 [?, ?, ?]" in said
    assert "Player 2 signalled" not in said
    assert said.splitlines()[-1].startswith("Winners: ")
    assert ludoteca("replay", tmp_path / "match.txt").stdout.count("Winners: ") == 1


def test_people_with_secrets_pass_the_keyboard():
    said = ludoteca(
        "play", "truco", "-o", "players=2", "--vs", "me", typed=typed("", "raise")
    ).stdout
    first, second = said.split("Pass the keyboard to ")[1:]
    assert first.startswith("Player 1")
    assert "[" not in second


def test_real_dice_are_refereed_with_side_bets_a_void_throw_and_a_slip_undone(tmp_path):
    typed = "6-6, 1-2\nstake 2.5\nstake 10\ncover 10\n@1 offer furo 3:3\n@0 take 1\nvoid\n"
    typed += "1-1\nundo\n5/6\n"
    flags = ["--vs", "me", "--referee", "-o", "players=2", "-o", "rounds=2"]
    said = ludoteca("play", "crepe", *flags, "--save", tmp_path / "game.txt", typed=typed).stdout
    assert "a stake is a whole number of chips" in said
    assert "stake 1 ... stake 100" in said
    assert "Player 2 paid 10 to Player 1, 3 to Player 1 (Aposta Seca: furo)." in said
    assert '[Dice "real"]' in (tmp_path / "game.txt").read_text()


def test_an_amount_needs_no_verb_and_betting_or_declining_answers_what_is_asked():
    typed = "6-6, 1-2, 1-3, 1-4\n2,5\n20\napostar 5\npassar\n7\n"
    said = ludoteca("play", "crepe", "--vs", "me", "--referee", typed=typed).stdout
    assert "a stake is a whole number of chips" in said
    for told in ("1 staked 20 chips", "4 bet 5 chips", "3 stayed out", "2 bet 7 chips"):
        assert f"Player {told}" in said


def test_a_person_may_bet_before_a_bot_throws():
    flags = ["--vs", "hard", "-o", "players=2", "--seed", 5]
    typed = "cover 1\noffer next 7 1:5\n"
    said = ludoteca("play", "crepe", *flags, typed=typed).stdout
    assert "Press Enter for Player 2 to throw, or bet first." in said
    assert "Player 2 took bet" in said
