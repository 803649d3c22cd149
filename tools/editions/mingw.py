"""Compiles the engine and the launcher for Windows, with conda-forge's cross compiler."""

from __future__ import annotations

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from ludoteca import language
from ludoteca.desktop.instructions import NOT_EXTRACTED
from tools.editions.engine import FLAGS, compiled_engine
from tools.editions.icons import windows_icon
from tools.editions.toolchain import PYTHON, WORK, conda_environment, emptied, run

PYTHON_NAME = f"python{PYTHON.replace('.', '')}"
PROGRAM = "program"
"""The folder beside the launcher that holds all the rest."""


def windows_python() -> Path:
    return conda_environment("python-windows", f"python={PYTHON}", platform="win-64")


def mingw(program: str, *arguments: str | Path) -> None:
    tools = conda_environment("mingw", "gcc_impl_win-64=15")
    run(tools / "bin" / f"x86_64-w64-mingw32-{program}", *arguments, tools=tools)


def engine() -> Path:
    python = windows_python()

    def compile_(source: Path, headers: Sequence[str], module: Path) -> None:
        flags = (*FLAGS, "-DMS_WIN64", f"-I{python / 'include'}", *headers)
        linking = ("-shared", "-s", "-static", python / f"{PYTHON_NAME}.dll")
        mingw("gcc", source, *flags, *linking, "-o", f"{module}.pyd")

    return compiled_engine("windows", 8, compile_, PYTHON_NAME)


def write_launcher(folder: Path) -> None:
    work = emptied(WORK / "launcher")
    for source in Path(__file__).parent.glob("launcher.*"):
        shutil.copy(source, work)
    (work / "ludoteca.ico").write_bytes(windows_icon())
    shutil.copy(work / "ludoteca.ico", folder / PROGRAM)
    texts = {"PYTHON_LIBRARY": f"\\{PROGRAM}\\{PYTHON_NAME}.dll"}
    for tag in language.LANGUAGES:
        name = f"NOT_EXTRACTED_{tag.upper().replace('-', '_')}"
        texts[name] = NOT_EXTRACTED.render(language.translator(tag))
    lines = [f"#define {name} L{json.dumps(text)}\n" for name, text in texts.items()]
    (work / "launcher.h").write_text("".join(lines))
    mingw("windres", "-I", work, work / "launcher.rc", work / "resources.o")
    flags = ("-municode", "-mwindows", "-Os", "-s", "-static", "-Wall")
    mingw("gcc", work / "launcher.c", work / "resources.o", *flags, "-o", folder / "Ludoteca.exe")
