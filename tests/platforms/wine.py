"""A Windows of our own under Wine, whose browser only notes what it is asked to open."""

import re
import subprocess
import zipfile
from pathlib import Path

import httpx

from tests.support.server import Site, eventually
from tools.editions.mingw import mingw
from tools.editions.windows import ZIP


class Wine:
    def __init__(self, folder, display):
        self.drive, self._opened = folder / "prefix" / "drive_c", folder / "opened"
        self.environment = {
            **display,
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "LC_ALL": "C.UTF-8",
            "LUDOTECA_LANG": "pt-BR",
        }
        self._opened.touch()
        browser = folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        browser.chmod(0o755)
        self.run("wineboot", "--init")
        key = r"HKCU\Software\Wine\WineBrowser"
        self.run("wine", "reg", "add", key, "/v", "Browsers", "/d", browser)
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            mingw("gcc", "-shared", Path(__file__).with_name("process_prng.c"), "-o", library)

    def run(self, *command):
        settings = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "timeout": 300}
        return subprocess.check_output(command, env=self.environment, text=True, **settings)

    @property
    def data(self):
        [local] = self.drive.glob("users/*/AppData/Local")
        return local / "ludoteca"

    def opened(self):
        return self._opened.read_text().split()

    def unzip(self, name):
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(self.drive / name)
        return self.drive / name / "Ludoteca"

    def double_click(self, folder):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.Popen(["wine", folder / "Ludoteca.exe"], env=self.environment, **quiet)

    def type_in_window(self, *keys):
        found = self.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Ludoteca$")
        self.run("xdotool", "windowfocus", "--sync", found.split()[0], "sleep", "1")
        self.run("xdotool", "key", "--delay", "600", *keys)

    def shut_down(self):
        """This ends the processes of our own prefix, and no others."""
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)


class Running(Site):
    """Ludoteca, from a double click until its browser has opened."""

    def __init__(self, wine, folder):
        self._wine, before = wine, len(wine.opened())
        self.process = wine.double_click(folder)
        [self.link] = eventually(lambda: wine.opened()[before:], 120)
        self.url, key = re.fullmatch(r"(http://127\.0\.0\.1:\d+)/?#owner=(.+)", self.link).groups()
        # Restoring closes every connection, so none is kept.
        headers = {"Connection": "close"}
        self.http = httpx.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False)
        self.owner = {"Authorization": f"Bearer {key}"}

    def stop(self):
        """By the window's second button, and then the second of its question."""
        self._wine.type_in_window("Tab", "Return", "Tab", "Return")
        return self.process.wait(60)
