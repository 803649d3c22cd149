"""How much one address may ask for. A whole class may be behind one, so the bursts are large."""

from __future__ import annotations

import ipaddress
import math
import time
from dataclasses import dataclass, field
from functools import lru_cache

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text

MOST_SOCKETS_PER_CLIENT = 2500
MOST_SOCKETS_PER_STREAM = 300
_MOST_CLIENTS = 50_000


class TooMany(LudotecaError):
    retry_after = 1


class Allowance:
    """A token bucket for each client."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, client: str, cost: float = 1) -> None:
        """A negative cost gives back."""
        now = time.monotonic()
        had, at = self._buckets.pop(client, (self._burst, now))
        has = min(had + (now - at) * self._per_second, self._burst)
        # Put back last, so that the first is always the one that has been quiet longest.
        self._buckets[client] = has if has < cost else has - cost, now
        if len(self._buckets) > _MOST_CLIENTS:
            del self._buckets[next(iter(self._buckets))]
        if has < cost:
            seconds = math.ceil((cost - has) / self._per_second)
            error = TooMany("too_many", Text("Too many tries. Wait {seconds} s.", seconds=seconds))
            error.retry_after = seconds
            raise error


@dataclass
class Limits:
    requests: Allowance = field(default_factory=lambda: Allowance(5000, 1000))
    tables: Allowance = field(default_factory=lambda: Allowance(1500, 1))
    work: Allowance = field(default_factory=lambda: Allowance(600, 10))
    wrong_codes: Allowance = field(default_factory=lambda: Allowance(60, 0.5))
    sockets: dict[str, int] = field(default_factory=dict)


@lru_cache(maxsize=1024)
def client_key(host: str) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
