"""Brings each `pt_BR.po` up to date with the code, lists what is untranslated, and compiles them.

A catalogue covers its own folder and those below it that have none.
"""

from __future__ import annotations

import io
import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "src" / "ludoteca"
NAME = "pt_BR.po"

MessageId = str | tuple[str, ...]

_METHODS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_OPTIONS = {"silent": "false", "parse_template_string": "true"}
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""So that the same messages always compile to the same bytes."""
_HEADER = """\
msgid ""
msgstr ""
"Language: pt_BR\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""


def _ids_in(path: Path) -> Iterator[MessageId]:
    keywords = {"Text": (1,), "Plural": (1, 2), "_": (1,), "t": (1,)}
    found = extract_from_file(_METHODS[path.suffix], path, keywords, options=_OPTIONS)
    return (message for _, message, _, _ in found)


def wanted() -> dict[Path, list[MessageId]]:
    """The messages that each catalogue must hold, in the order of the code."""
    messages: dict[Path, dict[MessageId, None]] = defaultdict(dict)
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in _METHODS:
            home = next(folder / NAME for folder in path.parents if _has_catalogue(folder))
            messages[home].update(dict.fromkeys(_ids_in(path)))
    return {home: list(ids) for home, ids in messages.items() if ids}


def _has_catalogue(folder: Path) -> bool:
    return folder == PACKAGE or folder.parent == PACKAGE / "games" or (folder / NAME).exists()


def translations(path: Path) -> dict[MessageId, MessageId]:
    if not path.exists():
        return {}
    with path.open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id and all(entry.string or [""])]
    return {_frozen(entry.id): _frozen(entry.string or "") for entry in entries}


def _frozen(value: str | tuple[str, ...] | list[str]) -> MessageId:
    return value if isinstance(value, str) else tuple(value)


def write(path: Path, ids: list[MessageId], known: dict[MessageId, MessageId]) -> None:
    catalogue = Catalog()
    for message in ids:
        catalogue.add(message, known.get(message)).flags.clear()
    with path.open("wb") as file:
        file.write(_HEADER.encode())
        write_po(file, catalogue, width=100, omit_header=True)


def compiled() -> dict[Path, bytes]:
    """What the program reads: every message for gettext, and the scripts' own as JSON."""
    catalogue, for_scripts = Catalog(), {}
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    catalogue.locale = "pt_BR"
    catalogue.creation_date = catalogue.revision_date = _NO_DATE
    for path in sorted(PACKAGE.rglob(NAME)):
        for message, translation in translations(path).items():
            catalogue.add(message, translation)
            if path.is_relative_to(PACKAGE / "web" / "static"):
                for_scripts[message] = translation
    catalogue.fuzzy = False
    write_mo(binary := io.BytesIO(), catalogue)
    as_json = json.dumps(for_scripts, ensure_ascii=False, indent=0) + "\n"
    folder = PACKAGE / "language"
    return {folder / "pt-BR.mo": binary.getvalue(), folder / "pt-BR.json": as_json.encode()}


def main() -> None:
    homes = wanted()
    known = {message: text for path in homes for message, text in translations(path).items()}
    for path, ids in homes.items():
        write(path, ids, known)
        for message in ids:
            if message not in known:
                print(f"{path.relative_to(PACKAGE)}: {message}")
    for path, content in compiled().items():
        path.write_bytes(content)


if __name__ == "__main__":
    main()
