"""Writes the JSDoc types of what the server sends to the pages, from the Python ones."""

from __future__ import annotations

import dataclasses
import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

SOURCE = Path(__file__).parents[1] / "src"
TARGET = SOURCE / "ludoteca" / "web" / "static" / "lib" / "types.js"


class Writer:
    def __init__(self, plain: Mapping[Any, str]) -> None:
        self._plain = plain
        self.definitions: dict[str, list[str]] = {}

    def name(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.name, parts)))
        if origin is tuple:
            return f"[{', '.join(map(self.name, parts))}]"
        if origin in (list, Sequence):
            return f"Array<{self.name(parts[0])}>"
        if origin in (dict, Mapping):
            return f"Record<string, {self.name(parts[1])}>"
        return self._plain.get(kind) or self._define(kind)

    def _define(self, kind: type) -> str:
        assert dataclasses.is_dataclass(kind) or is_typeddict(kind), kind
        if kind.__name__ not in self.definitions:
            lines = self.definitions[kind.__name__] = []
            for field, hint in get_type_hints(kind).items():
                written, is_optional = self.name(hint), False
                # A dataclass is sent without its fields that are None.
                if not is_typeddict(kind) and NoneType in get_args(hint):
                    written, is_optional = written.replace(" | null", ""), True
                is_optional |= getattr(kind, field, None) is False
                lines.append(f"{field}{'?' * is_optional}: {written}")
        return kind.__name__


def script() -> str:
    from ludoteca.core.text import Text
    from ludoteca.learning.reviewing import Assessment, Review
    from ludoteca.presentation.scene import Layout
    from ludoteca.session.frame_types import Frame, Position, Step

    plain = {int: "number", float: "number", bool: "boolean", str: "string", Text: "string"}
    writer = Writer({**plain, NoneType: "null", Any: "unknown"})
    for kind in (Layout, Position, Frame, Assessment, Review):
        writer.name(kind)
    types = {name: f"{{{', '.join(lines)}}}" for name, lines in writer.definitions.items()}
    types |= {"Step": writer.name(Step), "Hop": writer.name(tuple[str, str])}
    lines = [f"/** @typedef {{{written}}} {name} */" for name, written in types.items()]
    heading = "// What the server sends. `make generated` writes this file from the Python types."
    return "\n".join([heading, "", *lines, "", "export {};", ""])


if __name__ == "__main__":
    sys.path.insert(0, str(SOURCE))
    TARGET.write_text(script(), encoding="utf-8")
