"""Runs the product as a user would."""

import io
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).parents[2]
INPUTS = ROOT / "tests" / "inputs"
LUDOTECA = [sys.executable, "-m", "ludoteca"]
# The help is put into a language once, as it is imported.
_NEED_A_PROCESS = ("serve", "--lang")


def environment(**changes):
    """This process's environment, in English. A change to None removes the variable."""
    merged = {**os.environ, "LUDOTECA_LANG": "en", "COLUMNS": "100", **changes}
    return {name: str(value) for name, value in merged.items() if value is not None}


def run(command, typed="", encoding="utf-8", cwd=None, **changes):
    return subprocess.run(
        [str(part) for part in command],
        input=typed,
        capture_output=True,
        encoding=encoding,
        cwd=cwd,
        env=environment(PYTHONIOENCODING=encoding, **changes),
        timeout=600,
        check=False,
    )


def ludoteca(*arguments, typed="", **how):
    """In this process, unless the command or the test needs one of its own."""
    words = [str(argument) for argument in arguments]
    if how or any(word.startswith(_NEED_A_PROCESS) for word in words):
        return run([*LUDOTECA, *words], typed, **how)
    from ludoteca.cli import entry

    out, errors = io.StringIO(), io.StringIO()
    streams = {
        "stdin": io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"),
        "stdout": out,
        "stderr": errors,
    }
    with (
        mock.patch.multiple(sys, argv=["ludoteca", *words], **streams),
        mock.patch.dict(os.environ, environment()),
    ):
        status = entry.run()
    return subprocess.CompletedProcess(words, status, out.getvalue(), errors.getvalue())


def python(code, **how):
    done = run([sys.executable, "-c", code], **how)
    assert done.returncode == 0, done.stderr
    return done.stdout
