"""Compiles the engine for Pyodide, whose own kit for this is in no package registry."""

from __future__ import annotations

import re
import shutil
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tools.editions.engine import FLAGS, compiled_engine
from tools.editions.toolchain import PYTHON, ROOT, WORK, conda_environment, host_python, run

PYODIDE = ROOT / "node_modules" / "pyodide"
_EMSCRIPTEN = "emscripten=4.0.9"


def _headers() -> Path:
    """Python's own, with a `pyconfig.h` written from the settings that Pyodide was built with."""
    folder = WORK / "include-wasm"
    own = host_python().parents[1] / "include" / f"python{PYTHON}"
    shutil.copytree(own, folder, dirs_exist_ok=True)
    found: dict[str, Any] = {}
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        exec(library.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), found)
    settings = found["build_time_vars"]
    names = re.findall(r"#\s*(?:define|undef) (\w+)", (own / "pyconfig.h").read_text())
    lines = [f"#define {name} {settings[name]}" for name in names if settings.get(name)]
    (folder / "pyconfig.h").write_text("\n".join(["#pragma once", *lines, ""]))
    return folder


def engine() -> Path:
    tools, python_headers = conda_environment("emscripten", _EMSCRIPTEN), _headers()

    def compile_(source: Path, headers: Sequence[str], module: Path) -> None:
        object_ = source.with_suffix(".o")
        flags = (*FLAGS, "-fPIC", f"-I{python_headers}", *headers)
        run("emcc", "-c", source, *flags, "-o", object_, tools=tools)
        # The linker alone, since emcc would also run a binaryen that is too old for this code.
        shared = ("-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic")
        run("wasm-ld", *shared, "--strip-all", object_, "-o", f"{module}.so", tools=tools)

    return compiled_engine("wasm", 4, compile_, (python_headers / "pyconfig.h").read_text())
