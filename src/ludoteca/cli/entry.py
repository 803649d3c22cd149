"""Chooses the language, runs a command, and turns a mistake into one plain message."""

from __future__ import annotations

import os
import re
import sys

import typer

from ludoteca import language
from ludoteca.cli import console
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import ENGLISH, Text, quoted

MISTAKE = 2
INTERRUPTED = 130


def _take_language(arguments: list[str]) -> str:
    """Remove `--lang` from wherever it stands: it must be known before any help is built."""
    for index, argument in enumerate(arguments):
        flag, joined, tag = argument.partition("=")
        if flag == "--lang":
            end = index + (1 if joined else 2)
            tag += "".join(arguments[index + 1 : end])
            del arguments[index:end]
            if chosen := language.match(tag):
                return chosen
            raise LudotecaError(
                "unknown_language",
                Text("There is no language {name}. The languages: pt-BR, en.", name=quoted(tag)),
            )
    return language.from_system()


def _usage_mistake(english: str) -> Text | str:
    """Typer speaks only English. For other readers, its first quoted word names the place."""
    if console.translator() is ENGLISH:
        return english
    place = re.search(r"'[^']*'|--?[\w-]+|\(.*\)", english)
    return Text(
        "Something is missing or wrong at {place}. See --help.", place=place[0] if place else "?"
    )


def run() -> int:
    arguments = sys.argv[1:]
    try:
        console.prepare("en")
        console.prepare(_take_language(arguments))
        from ludoteca.cli.app import app

        status = app(arguments or ["--help"], prog_name="ludoteca", standalone_mode=False)
        sys.stdout.flush()
        return status if isinstance(status, int) else 0
    except LudotecaError as error:
        console.complain(error.text)
    except typer.Abort:
        return INTERRUPTED
    except typer.TyperException as error:
        console.complain(_usage_mistake(error.format_message()))
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return MISTAKE
