"""Makes a table or a room from its stored events, or says that they are damaged."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from pydantic import ValidationError

from ludoteca.core.errors import Conflict
from ludoteca.session.sources import Sources
from ludoteca.session.stream import Event, Stream
from ludoteca.storage.errors import Unsupported, damaged


def read_stream(
    kinds: Sequence[type[Stream]], stream_id: str, bodies: Sequence[str], sources: Sources
) -> Stream:
    kind = _kind_of(kinds, stream_id, bodies[0])
    events, stream = read_events(kind, stream_id, bodies), None
    try:
        stream = kind(stream_id, events[:1], sources)
        for event in events[1:]:
            stream.apply(event)
    except Conflict as refusal:
        raise Unsupported(refusal.code, refusal.text) from None
    except Exception as error:  # An event that does not fit can fail anywhere in a game's rules.
        cause = f"an event cannot be replayed: {getattr(error, 'code', type(error).__name__)}"
        raise damaged(cause, stream=stream_id, position=stream.revision if stream else 0) from None
    return stream


def read_events(
    kind: type[Stream], stream_id: str, bodies: Sequence[str], start: int = 0
) -> list[Event]:
    events = []
    for position, body in enumerate(bodies, start):
        try:
            events.append(kind.reader.validate_json(body))
        except ValidationError as error:
            cause = f"an event cannot be read: {error.errors()[0]['type']}"
            raise damaged(cause, stream=stream_id, position=position) from None
    return events


def _kind_of(kinds: Sequence[type[Stream]], stream_id: str, first: str) -> type[Stream]:
    for kind in kinds:
        with suppress(ValidationError):
            kind.opening.model_validate_json(first)
            return kind
    raise damaged("the first event cannot be read", stream=stream_id, position=0)
