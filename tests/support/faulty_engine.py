"""An engine that goes wrong when it is asked to move. It notes its own process and a child's."""

import os
import subprocess
import sys
import time
from pathlib import Path

fault, notes = sys.argv[1:]
child = subprocess.Popen(["sleep", "600"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
for number in (os.getpid(), child.pid):
    Path(notes, str(number)).touch()
for line in sys.stdin:
    answer = {"uci": "uciok", "isready": "readyok"}.get(line.strip())
    if line.startswith("go"):
        if fault == "dies":
            sys.exit(1)
        while fault == "babbles":
            print("info string blah" * 100)
        time.sleep(600 * (fault == "stalls"))
        answer = "bestmove z9"
    if answer:
        print(answer, flush=True)
