"""What a teacher needs to read in the terminal to get the phones connected."""

from __future__ import annotations

import sys
import textwrap

import segno
from rich.console import Console

from ludoteca.cli.console import say, words
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, quoted
from ludoteca.web.hosting.addresses import USUAL_CAUSES, Addresses, own_addresses

_HALF_BLOCKS = " \N{UPPER HALF BLOCK}\N{LOWER HALF BLOCK}\N{FULL BLOCK}"


def check_address(address: str) -> None:
    known = [own.ip for own in own_addresses()]
    if address not in known:
        raise LudotecaError(
            "bad_address",
            Text(
                "This computer has no address {given}. Its addresses: {valid}.",
                given=quoted(address),
                valid=", ".join(known) or Text("none"),
            ),
        )


def show(addresses: Addresses) -> None:
    addresses.on_first_visit = lambda: say(Text("A phone has connected: the network works."))
    choices = addresses.choices()
    say()
    say(Text("If no phone connects, the usual causes are:"))
    for cause in USUAL_CAUSES:
        say(textwrap.fill(words(cause), 78, initial_indent="- ", subsequent_indent="  "))
    say()
    if not choices:
        say(Text("This computer is on no network. Join a Wi-Fi or a hotspot, and open the page."))
        return
    _show_qr_code(choices[0][0])
    say(Text("On the phones, open {url}", url=choices[0][0]))
    for url, adapter in choices[1:]:
        say(Text("Also {url} ({adapter}); choose with --address.", url=url, adapter=adapter))


def _show_qr_code(url: str) -> None:
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    if (
        _HALF_BLOCKS.encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding)
        == _HALF_BLOCKS
    ):
        rows.append([0] * len(rows))
        lines = [
            "".join(
                _HALF_BLOCKS[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True)
            )
            for upper, lower in zip(rows[::2], rows[1::2], strict=True)
        ]
    else:
        lines = ["".join("##" if dark else "  " for dark in row) for row in rows]
    console = Console(markup=False, highlight=False, soft_wrap=True)
    for line in lines:
        console.print(line, style="#000000 on #ffffff")
