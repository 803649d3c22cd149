"""Compiles the engine for a platform other than this computer's."""

from __future__ import annotations

import hashlib
import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from tools.editions.toolchain import (
    ROOT,
    WORK,
    emptied,
    host_python,
    is_made,
    note_made,
    run,
)

FLAGS = ("-O2", "-g0", "-DNDEBUG", "-w", "-fwrapv", "-ffp-contract=off", "-fvisibility=hidden")
"""As in `setup.py`, fused arithmetic would make a seeded bot choose differently."""

Compile = Callable[[Path, Sequence[str], Path], None]
"""Given a C file and its folders of headers, it writes a module, and adds the file's ending."""

_TRANSLATE = """
import json, os, sysconfig
from pathlib import Path

# mypyc reads this once, as it is imported.
sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = int(os.environ["POINTER_BYTES"])
import setup

folder = os.environ["FOLDER"]
modules = [(each.name, each.sources, each.include_dirs) for each in setup.translated(folder)]
Path(folder, "modules.json").write_text(json.dumps(modules))
"""


def compiled_engine(platform: str, pointer_bytes: int, compile_: Compile, recipe: str) -> Path:
    """A folder of the compiled modules. It is made again only if the C or `recipe` has changed."""
    sources, built = WORK / f"c-{platform}", WORK / f"engine-{platform}"
    run(host_python(), "-c", _TRANSLATE, FOLDER=str(sources), POINTER_BYTES=str(pointer_bytes))
    modules = json.loads((sources / "modules.json").read_bytes())
    code = b"".join(Path(source).read_bytes() for _, [source], _ in modules)
    recipe = f"{recipe} {FLAGS} {hashlib.sha256(code).hexdigest()}"
    if not is_made(built, recipe):
        emptied(built)
        for name, [source], headers in modules:
            module = built.joinpath(*name.split("."))
            module.parent.mkdir(parents=True, exist_ok=True)
            compile_(Path(source), [f"-I{folder}" for folder in headers], module)
        note_made(built, recipe)
    return built


def copy_package(engine: Path, folder: Path, *left_out: str) -> None:
    """Puts `ludoteca` in a folder, with its compiled modules in place of their source."""
    ignored = shutil.ignore_patterns("__pycache__", "*.po", *left_out)
    shutil.copytree(ROOT / "src" / "ludoteca", folder / "ludoteca", ignore=ignored)
    shutil.copytree(engine, folder, dirs_exist_ok=True)
    for module in engine.rglob("*.*"):
        (folder / module.relative_to(engine)).with_suffix(".py").unlink(missing_ok=True)
