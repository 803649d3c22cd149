import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def display():
    """A screen that exists only in memory."""
    screen = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x900x24", "-nolisten", "tcp"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    yield {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
    screen.terminate()
    screen.wait()
