import sys

from ludoteca.cli.shared import GameId, Options, Rules, load_game
from ludoteca.core.parts import notation_of
from ludoteca.core.text import Text

HELP = Text("Play a board game for another program, by UCI.")


def command(game_id: GameId, rules: Rules = None, options: Options = None) -> None:
    from ludoteca.bots.analysis import require_board_game
    from ludoteca.bots.uci.server import serve

    game = load_game(game_id, rules, options)
    if not options and game == type(game)():
        game = load_game(game_id, rules or notation_of(game).uci_rules, None)
    require_board_game(game)
    serve(game, sys.stdin, sys.stdout)
