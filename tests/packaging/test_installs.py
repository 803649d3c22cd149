"""Each way to install serves a game from outside the checkout."""

import re
import shutil
import sys
import sysconfig
import zipfile

import pytest

from tests.support.programs import ROOT, run
from tests.support.server import Server

pytestmark = pytest.mark.once


def must(*command, **how):
    done = run(command, PYTHONPATH=None, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """What a clone would hold, with the edits that are not yet committed."""
    clone = tmp_path / "clone"
    shutil.copytree(
        ROOT / "src", clone / "src", ignore=shutil.ignore_patterns("*.egg-info", "__pycache__")
    )
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, clone)
    git = ["git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        must(*git, *step)
    return clone


def install_and_play(folder, source, with_dependencies=False, **changes):
    """One fresh install shows that the dependencies are complete. The others borrow ours."""
    must(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    programs = folder / "venv" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "--no-compile"]
    must(*pip, *[] if with_dependencies else ["--no-deps"], source, **changes)
    if not with_dependencies:
        [packages] = (folder / "venv").glob("lib/*/site-packages")
        (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    command = [programs / "ludoteca"]
    with Server(folder / "games.db", command, cwd=folder, PYTHONPATH=None) as server:
        table = server.open("fanorona", ["me", "easy"], "e2-e3A")
        assert table.my_turn()["number"] >= 2
        for path in (f"/tables/{table.id}", "/static/play/table.js", "/games/oware/cover.svg"):
            assert server.http.get(path).status_code == 200
        assert "Semeie" in server.http.get("/?lang=pt").text
    version = must(*command, "--version", cwd=folder)
    assert version.strip() in server.greeting
    return version


def test_the_wheel_that_make_built(tmp_path):
    [wheel] = (ROOT / "dist").glob("*.whl")
    assert "(compiled)" in install_and_play(tmp_path, wheel, with_dependencies=True)


def test_a_git_url(tmp_path, repository):
    """With no C compiler. `make test-platforms` installs it with one, which takes minutes."""
    source = f"git+{repository.as_uri()}"
    assert "(interpreted" in install_and_play(tmp_path, source, CC="no-such-compiler")
    assert not list((tmp_path / "venv").glob("lib/*/site-packages/ludoteca/**/*.so"))


def test_the_wheel_holds_compiled_rules_and_bots_for_every_game():
    [wheel] = (ROOT / "dist").glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    compiled = {name.partition(".")[0] for name in names if name.endswith(".so")}
    of_games = r"games/\w+/(rules|ai|observation|recall)"
    hot = rf"ludoteca/(engine|primitives|{of_games})(/\w+)*(?<!__init__)\.py"
    wanted = {name[:-3] for name in names if re.fullmatch(hot, name)}
    assert {"ludoteca/games/oware/rules", "ludoteca/games/truco/ai/strategy"} <= wanted
    others = {"ludoteca/core/state", "ludoteca/core/observation", "ludoteca/_engine__mypyc"}
    assert compiled - wanted == others
    assert wanted <= compiled


def test_an_editable_install_leaves_no_extension_to_hide_edits(tmp_path, repository):
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    must(*pip, "--target", tmp_path / "site", "--editable", repository)
    must(sys.executable, "setup.py", "build_ext", "--inplace", cwd=repository)
    assert not list(tmp_path.rglob("*.so"))
