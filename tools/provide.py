"""Gets a program that the checks need, where that can be done, or says how to get it.

Usage: provide.py NAME..., from the names in `_NEEDS`
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

_LIGHT_CHROMIUM = "chromium-headless-shell"
"""It runs the tests in about half the time of the whole browser."""
_BROWSERS = (
    _LIGHT_CHROMIUM,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_PRIVATE_NODE = Path(sys.prefix, "node")
_PRIVATE_POSTGRESQL = Path(sys.prefix, "postgresql")
_PLATFORM_PACKAGES = ("wine", "wine64", "firefox-esr", "webkit2gtk-driver", "xvfb", "xdotool")


def find_chromium() -> str | None:
    """LUDOTECA_CHROMIUM, a browser on the PATH, or the one that Playwright downloaded."""
    for name in (os.environ.get("LUDOTECA_CHROMIUM"), *_BROWSERS):
        if name and (path := shutil.which(name)):
            return path
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


def find_npm() -> str | None:
    return shutil.which("npm") or shutil.which(_PRIVATE_NODE / "bin" / "npm")


def find_postgresql() -> str | None:
    """The folder of the server's programs, which Debian and Homebrew keep off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    homebrew = sorted(Path("/opt/homebrew/opt").glob("postgresql*/bin"), reverse=True)
    for folder in (None, *debian, *homebrew, _PRIVATE_POSTGRESQL / "bin"):
        if found := shutil.which("initdb", path=folder):
            return str(Path(found).resolve().parent)
    return None


def _from_conda(name: str) -> str | None:
    return shutil.which(name) or shutil.which(Path(sys.prefix, name, "bin", name))


def find_geckodriver() -> str | None:
    return _from_conda("geckodriver")


def _find_platforms() -> str | None:
    programs = ("wine", "firefox-esr", "WebKitWebDriver", "Xvfb", "xdotool")
    return shutil.which("wine") if all(map(shutil.which, programs)) else None


def _conda(prefix: Path, package: str) -> bool:
    tool = shutil.which("micromamba") or shutil.which("conda")
    return tool is not None and _run(
        tool, "create", "-y", "-p", str(prefix), "-c", "conda-forge", package
    )


def _run(*command: str) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, check=False).returncode == 0


def _apt(*packages: str) -> bool:
    """Only as root, or where sudo asks for no password."""
    sudo = [] if hasattr(os, "geteuid") and os.geteuid() == 0 else ["sudo", "-n"]
    if not all(map(shutil.which, ["apt-get", *sudo[:1]])):
        return False
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    return _run(*apt, "update") and _run(
        *apt, "install", "-y", "--no-install-recommends", *packages
    )


def _module(*arguments: str) -> bool:
    return _run(sys.executable, "-m", *arguments)


_NEEDS: dict[str, tuple[Callable[[], str | None], list[Callable[[], bool]], str]] = {
    "chromium": (
        find_chromium,
        [
            lambda: _apt(_LIGHT_CHROMIUM, "fonts-dejavu-core"),
            lambda: _apt("chromium", "fonts-dejavu-core"),
            lambda: _module("playwright", "install", "chromium"),
        ],
        "The browser tests need Chromium, and it could not be installed. Install Chromium or "
        "Chrome, or set LUDOTECA_CHROMIUM to its path, and run make test again.",
    ),
    "postgresql": (
        find_postgresql,
        [lambda: _apt("postgresql"), lambda: _conda(_PRIVATE_POSTGRESQL, "postgresql")],
        "The storage tests need PostgreSQL's server programs, and they could not be installed. "
        "Install PostgreSQL so that initdb is on the PATH, and run make test again.",
    ),
    "node": (
        find_npm,
        [lambda: _module("nodeenv", "--node=lts", str(_PRIVATE_NODE)), lambda: _apt("npm")],
        "Checking the browser code's types needs Node.js with npm, and it could not be "
        "installed. Install it, and run make test again.",
    ),
    "platforms": (
        _find_platforms,
        [lambda: _apt(*_PLATFORM_PACKAGES, "fonts-dejavu-core")],
        f"These tests need Debian's packages {', '.join(_PLATFORM_PACKAGES)}. Install them.",
    ),
    **{
        name: (
            partial(_from_conda, name),
            [partial(_conda, Path(sys.prefix, name), name)],
            f"The checks need {name}. Install it, or micromamba, which can fetch it.",
        )
        for name in ("actionlint", "geckodriver")
    },
}


def main(need: str) -> None:
    find, ways, advice = _NEEDS[need]
    if not find() and not any(way() and find() for way in ways):
        sys.exit(advice)


if __name__ == "__main__":
    for need in sys.argv[1:]:
        main(need)
