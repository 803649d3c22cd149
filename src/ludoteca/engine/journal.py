"""States that keep the story of their game, with each secret told only to those who saw it."""

from __future__ import annotations

import copy
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from ludoteca.core.game import Game
from ludoteca.core.state import State

Entry = dict[str, Any]
"""One thing that happened, ready for JSON. `event` says which kind."""


@final
class Page:
    """A journal is its latest page. Pages never change, so copies of a state share them."""

    def __init__(self, before: Page | None, public: Entry, secret: Entry | None, seen_by: i64):
        self.before: Final = before
        self.number: Final[i64] = 1 if before is None else before.number + 1
        self.public: Final = public
        self.secret: Final = secret
        self.seen_by: Final = seen_by

    def is_seen_by(self, seat: int | None) -> bool:
        return seat is not None and self.seen_by >> i64(seat) & 1 == 1


@mypyc_attr(allow_interpreted_subclasses=True)
class StoriedState(State):
    """Subclasses `tell` what happens, and write `copy_from`, `dump_play` and `restore_play`."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.latest: Page | None = None
        self.telling = True
        """A search turns this off in its own copies. Test it before building an entry."""

    def tell(self, public: Entry, secret: Entry | None = None, seen_by: i64 = 0) -> None:
        """The seats in the set `seen_by` also get the fields of `secret`."""
        if self.telling:
            self.latest = Page(self.latest, public, secret, seen_by)

    def stop_telling(self) -> None:
        self.telling = False

    def story_length(self) -> int:
        return 0 if self.latest is None else self.latest.number

    def story_from(self, start: int, seat: int | None) -> list[Any]:
        return [
            {**page.public, **page.secret} if page.secret and page.is_seen_by(seat) else page.public
            for page in self._pages(start)
        ]

    def recall(self, seat: int | None) -> list[Any]:
        return copy.deepcopy(self.story_from(0, seat))

    def forget_others_secrets(self, seat: int | None) -> None:
        """For `redeal`: a sample must not carry the truth in its journal."""
        pages = self._pages(0)
        self.latest = None
        for page in pages:
            if page.is_seen_by(seat):
                self.latest = Page(self.latest, page.public, page.secret, page.seen_by)
            else:
                self.latest = Page(self.latest, page.public, None, 0)

    def copy_story(self, source: StoriedState) -> None:
        """For `copy_from`."""
        self.latest = source.latest
        self.telling = source.telling
        self.copy_turn(source)

    def dump_play(self) -> Any:
        """The game's own fields, in a form that pickles."""
        raise NotImplementedError(f"{type(self).__name__} must define dump_play()")

    def restore_play(self, dumped: Any) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define restore_play()")

    def dump(self) -> Any:
        return self.dump_play(), [(p.public, p.secret, int(p.seen_by)) for p in self._pages(0)]

    def restore(self, dumped: Any) -> None:
        self.restore_play(dumped[0])
        self.latest = None
        for public, secret, seen_by in dumped[1]:
            self.tell(public, secret, seen_by)

    def _pages(self, start: int) -> list[Page]:
        pages: list[Page] = []
        page = self.latest
        while page is not None and int(page.number) > start:
            pages.append(page)
            page = page.before
        pages.reverse()
        return pages
