"""What the zip for Windows says before any Python runs."""

from ludoteca.core.text import Text

NOT_EXTRACTED = Text(
    "Extract the whole zip first: right-click it, and choose “Extract All”. Then open Ludoteca "
    "in the new folder. It needs Windows 10 or later."
)
READ_ME_NAME = Text("Read me.txt")
READ_ME = (
    NOT_EXTRACTED,
    Text(
        "If Windows says that it protected your PC, choose “More info” and then “Run anyway”. "
        "It says so of any new program that has no paid signature."
    ),
    Text(
        "A small window shows that Ludoteca is running, and your browser opens. The home "
        "page leads to a guide. To stop, press “Stop” in the small window."
    ),
    Text(
        "Your games and rooms are kept in %LOCALAPPDATA%\\ludoteca, not in this folder. To "
        "update, delete this folder and extract the newer zip."
    ),
)
