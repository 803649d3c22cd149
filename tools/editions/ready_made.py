"""The answers that the web edition gives before its engine has started, or without Typst."""

from __future__ import annotations

import asyncio
import html
import mimetypes
import os
import re
from pathlib import Path

from ludoteca import game_ids, language
from ludoteca.sheets.typesetting import PAPERS
from ludoteca.web.device.app import create_app
from ludoteca.web.device.bridge import answer

_KEPT_HEADERS = ("content-type", "content-disposition")


def _addresses() -> list[str]:
    endings = ("", "/cover.svg", *(f"/kit.pdf?paper={paper}" for paper in PAPERS))
    return ["/", "/guide", *(f"/games/{game}{end}" for game in game_ids() for end in endings)]


def _with_downloads(page: bytes) -> bytes:
    """Only whoever publishes the site knows where the zip is."""
    name, address = b"<strong>Ludoteca-Windows.zip</strong>", os.environ.get("LUDOTECA_DOWNLOADS")
    link = f'<a href="{html.escape(address or "")}">'.encode()
    return page.replace(name, link + name + b"</a>") if address else page


async def _write(folder: Path) -> dict[str, object]:
    app, ready = create_app(), dict[str, object]()
    app.state.limits.work.spend = lambda client, cost=1: None
    for tag in language.LANGUAGES:
        (folder / tag).mkdir(parents=True)
        for address in _addresses():
            status, headers, content = await answer(app, "GET", address, {"accept-language": tag})
            if status != 200:
                raise RuntimeError(f"{address} answers {status}")
            ending = mimetypes.guess_extension(headers["content-type"].partition(";")[0])
            # A host may rewrite or redirect a page, but leaves text alone.
            ending = ".txt" if ending == ".html" else ending
            file = "-".join(re.findall(r"\w+", address) or ["home"]) + str(ending)
            (folder / tag / file).write_bytes(_with_downloads(content))
            kept = {name: headers[name] for name in _KEPT_HEADERS if name in headers}
            ready[address] = {"file": file, "headers": kept}
    return ready


def write_ready_made(folder: Path) -> dict[str, object]:
    """Gives each address with its file and its headers."""
    return asyncio.run(_write(folder))
