"""What both editions do to the Python that they carry."""

from __future__ import annotations

import shutil
from pathlib import Path

from tools.editions.toolchain import WORK, run

APP_LIBRARIES = """annotated-doc annotated-types anyio charset-normalizer fastapi idna jinja2 librt
markdown-it-py mdurl mypy_extensions opentelemetry-api pydantic pydantic_core starlette
typing-inspection typing_extensions""".split()  # noqa: SIM905

_UNUSED_IN_LIBRARIES = ("*.dist-info", "*.pyi", "*.c", "*.h", "tests", "v1", ".*", "__pycache__")
_READ_AS_SOURCE = ("anyio/__init__.py", "anyio/abc/__init__.py", "migrations/*.py", "versions/*.py")
"""Without its source anyio imports all of itself, which Pyodide cannot. Alembic looks for `.py`."""


def to_bytecode(folder: Path, shown_as: str, *flags: str) -> None:
    """Puts bytecode in the place of source: a slow device would take seconds to compile it.

    It is never checked against a date, which a zip or a USB stick may change.
    """
    how = (
        "-m",
        "compileall",
        "-q",
        "-f",
        "-b",
        "-j0",
        "--invalidation-mode=unchecked-hash",
        *flags,
    )
    python = WORK / "python" / "bin" / "python"
    names = ("-s", str(folder), "-p", shown_as)
    run(python, *how, *names, folder, PYTHONHASHSEED="0", PYTHONNODEBUGRANGES="1")
    for source in list(folder.rglob("*.py")):
        if not any(map(source.match, _READ_AS_SOURCE)):
            source.unlink()


def copy_libraries(source: Path, folder: Path) -> None:
    ignored = shutil.ignore_patterns(*_UNUSED_IN_LIBRARIES)
    shutil.copytree(source, folder, ignore=ignored, dirs_exist_ok=True)
