"""Shows that the server is running, opens it in the browser, and stops it."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tkinter import font, ttk

from ludoteca.core.text import Text, Translator, rendered
from ludoteca.desktop.service import Service

_LOOK_EVERY_MS = 150
_WOOD, _PAPER, _INK, _GREEN = "#33200f", "#f4ecdd", "#2c2015", "#1c6541"


@dataclass(frozen=True)
class _Face:
    heading: Text
    lines: tuple[Text | str, ...] = ()
    buttons: tuple[tuple[Text, Callable[[], None]], ...] = ()
    """Enter presses the first."""


class Window:
    def __init__(self, service: Service, translator: Translator) -> None:
        self._service, self._translator = service, translator
        self._is_asking = self._is_stopping = False
        self._shown: object = None
        self._root = root = tk.Tk()
        root.title("Ludoteca")
        root.resizable(False, False)
        root.protocol("WM_DELETE_WINDOW", self._ask)
        root.bind("<Return>", lambda event: event.widget.event_generate("<<Invoke>>"))
        if sys.platform == "win32":
            root.iconbitmap(default=Path(sys.prefix, "ludoteca.ico"))
        family = font.nametofont("TkDefaultFont").actual("family")
        style = ttk.Style()
        style.configure(".", background=_PAPER, foreground=_INK, font=(family, 11))
        style.configure("TButton", padding=("8p", "4p"))
        style.configure("Heading.TLabel", foreground=_GREEN, font=(family, 14, "bold"))
        brand = tk.Label(root, text="Ludoteca", font=("Georgia", 18, "bold"), anchor="w")
        brand.configure(bg=_WOOD, fg=_PAPER, padx="14p", pady="8p")
        brand.pack(fill="x")
        self._body = ttk.Frame(root, padding="14p")
        self._body.pack(fill="both")
        root.minsize(root.winfo_pixels("350p"), 0)

    def run(self) -> None:
        self._service.start()
        self._root.after_idle(self._look)
        self._root.mainloop()

    def _look(self) -> None:
        if self._service.stage == "ended":
            self._root.destroy()
            return
        self._show(self._face())
        self._root.after(_LOOK_EVERY_MS, self._look)

    def _face(self) -> _Face:
        service = self._service
        if service.stage == "failed" and service.problem:
            return self._failure(service.problem.code, service.problem.text)
        if self._is_stopping:
            return _Face(Text("Stopping…"))
        if service.stage != "running" or not service.controls:
            return _Face(Text("Starting…"), (Text("Your browser will open in a moment."),))
        if self._is_asking:
            return _Face(
                Text("Stop Ludoteca?"),
                (Text("Nobody can play until it is started again. Games and rooms are kept."),),
                ((Text("Keep it running"), self._go_on), (Text("Stop"), self._stop)),
            )
        reach = (
            Text("Other devices on this network can use it too.")
            if service.controls.addresses.lan
            else Text("Only this computer can use it.")
        )
        return _Face(
            Text("Ludoteca is running"),
            (service.url, reach, Text("Leave this window open, or minimise it.")),
            ((Text("Open in the browser"), service.open_browser), (Text("Stop"), self._ask)),
        )

    def _failure(self, code: str, problem: Text) -> _Face:
        lines, buttons = [problem], [(Text("Try again"), self._retry)]
        if code == "bad_database":
            lines.append(
                Text(
                    "You can start with no games, and then restore a backup. "
                    "A copy of this file is kept beside it."
                )
            )
            buttons.append((Text("Start with no games"), lambda: self._service.start(afresh=True)))
        return _Face(Text("Ludoteca could not go on"), tuple(lines), tuple(buttons))

    def _show(self, face: _Face) -> None:
        heading = face.heading.render(self._translator)
        detail = "\n".join(rendered(line, self._translator) for line in face.lines)
        if (heading, detail) == self._shown:
            return
        self._shown = heading, detail
        for part in self._body.winfo_children():
            part.destroy()
        ttk.Label(self._body, text=heading, style="Heading.TLabel").pack(anchor="w")
        ttk.Label(self._body, text=detail, wraplength="320p").pack(anchor="w", pady=("4p", "12p"))
        for number, (label, command) in enumerate(face.buttons):
            button = ttk.Button(self._body, text=label.render(self._translator), command=command)
            button.pack(side="left", padx=(0, "8p"))
            if not number:
                button.focus_set()

    def _ask(self) -> None:
        if self._service.stage == "failed":
            self._root.destroy()
        elif self._service.stage == "starting":
            self._stop()
        self._is_asking = True

    def _go_on(self) -> None:
        self._is_asking = False

    def _retry(self) -> None:
        self._service.start()

    def _stop(self) -> None:
        self._is_stopping = True
        self._service.stop()
