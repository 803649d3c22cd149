"""By which addresses the server is reached, and whether any other device has reached it yet."""

from __future__ import annotations

import ipaddress
import re
import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from ludoteca.core.errors import Forbidden
from ludoteca.core.text import Text

LOOPBACK = "127.0.0.1"
LOCAL_NAMES = ("localhost", LOOPBACK, "::1")

USUAL_CAUSES = (
    Text(
        "The firewall: allow Python on private networks. On Windows, also mark this Wi-Fi as a "
        "private network."
    ),
    Text(
        "Wi-Fi isolation: school and guest networks often keep devices apart. Use a phone's "
        "hotspot or any spare router; it needs no internet."
    ),
    Text(
        "Mobile data: a phone may leave a Wi-Fi that has no internet. Turn mobile data off, and "
        "check that the phone is on this computer's network."
    ),
    Text("The address: if this computer has several, try another."),
)

_VIRTUAL = re.compile(
    "docker|br-|veth|virbr|vbox|virtual|vmware|vmnet|wsl|tun|tap|vpn", re.IGNORECASE
)


def local_url(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"


class Address(NamedTuple):
    ip: str
    adapter: str


def own_addresses() -> list[Address]:
    """This computer's addresses on its networks, the likeliest to reach a phone first."""
    found = [
        Address(entry.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not entry.ip.startswith(("127.", "169.254."))
    ]
    return sorted(found, key=likelihood)


def likelihood(address: Address) -> tuple[bool, bool]:
    return _VIRTUAL.search(address.adapter) is not None, not address.ip.startswith("192.168.")


@dataclass
class Addresses:
    port: int
    lan: bool = False
    preferred: str | None = None
    public_url: str | None = None
    """The address that a proxy serves us at."""
    visited: bool = False
    on_first_visit: Callable[[], None] = lambda: None
    _own: set[str] = field(default_factory=lambda: {*LOCAL_NAMES, *(a.ip for a in own_addresses())})

    def choices(self) -> list[tuple[str, str]]:
        """The addresses that other devices can use, each with its network's name."""
        if self.public_url:
            return [(self.public_url, "")]
        found = sorted(own_addresses() if self.lan else [], key=lambda a: a.ip != self.preferred)
        return [(f"http://{address.ip}:{self.port}", address.adapter) for address in found]

    def is_own(self, client: str) -> bool:
        return client in self._own

    def _notice(self, client: str) -> None:
        if not self.visited and not self.is_own(client):
            # The computer may have joined another network since the start.
            self._own.update(address.ip for address in own_addresses())
            if not self.is_own(client):
                self.visited = True
                self.on_first_visit()

    def admit(self, connection: HTTPConnection) -> None:
        if not self._admits(connection.headers.get("host", ""), connection.headers.get("origin")):
            raise Forbidden("foreign_origin", Text("This server answers only its own pages."))
        if connection.client:
            self._notice(connection.client.host)

    def _admits(self, host: str, origin: str | None) -> bool:
        """False when another site's page sent the request, under its own name or a rebound one."""
        try:
            if origin not in (None, self.public_url) and urlsplit(origin or "").netloc != host:
                return False
            name = urlsplit(f"//{host}").hostname or ""
            if name in (*LOCAL_NAMES, urlsplit(self.public_url or "").hostname):
                return True
            computer = socket.gethostname().lower().removesuffix(".local")
            return self.lan and (
                name in (computer, f"{computer}.local") or bool(ipaddress.ip_address(name))
            )
        except ValueError:
            return False


def addresses_of(request: HTTPConnection) -> Addresses:
    addresses: Addresses = request.app.state.addresses
    return addresses
