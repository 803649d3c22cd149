from tests.support.server import Server


def test_an_installed_game_is_chosen_at_home_and_played_on_its_own_board(visit, with_nim, tmp_path):
    with Server(tmp_path / "games.db", PYTHONPATH=with_nim) as server:
        player = visit(phone=True, at=server)
        player.page.goto("/")
        player.page.locator('[data-game="nim"]').click()
        player.page.get_by_label("Two people on this device").check()
        player.press("Play")
        for stone in ("d1", "c1", "b1"):
            player.play(stone)
        assert player.marked("stone") == ["a1"]
        player.play("a1")
        player.sees("Player 2 won", "#headline")
        assert player.fits()
        player.page.goto("about:blank")
