"""Runs the product as a user would."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
INPUTS = ROOT / "tests" / "inputs"
LUDOTECA = [sys.executable, "-m", "ludoteca"]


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


def ludoteca(*arguments, **how):
    return run([*LUDOTECA, *arguments], **how)


def python(code, **how):
    done = run([sys.executable, "-c", code], **how)
    assert done.returncode == 0, done.stderr
    return done.stdout
