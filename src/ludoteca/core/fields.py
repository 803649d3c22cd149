"""What an error calls a parameter: its own name in English, and plain words in other languages."""

from __future__ import annotations

from ludoteca.core.text import Text, verbatim

_FIELDS = (
    *(Text("absent"), Text("action"), Text("activity"), Text("answers"), Text("bet")),
    *(Text("betting"), Text("clock"), Text("count"), Text("days"), Text("deck")),
    *(Text("difficulty"), Text("digits"), Text("faces"), Text("format"), Text("game")),
    *(Text("generator"), Text("hints"), Text("increment"), Text("length"), Text("level")),
    *(Text("limit"), Text("mine"), Text("move"), Text("names"), Text("nickname")),
    *(Text("nicknames"), Text("number"), Text("options"), Text("order"), Text("pace")),
    *(Text("padded"), Text("paper"), Text("paused"), Text("phrase"), Text("position")),
    *(Text("practice"), Text("referee"), Text("return_code"), Text("rounds"), Text("rules")),
    *(Text("runs"), Text("seat"), Text("seats"), Text("seconds"), Text("seed")),
    *(Text("shuffle"), Text("swaps"), Text("table"), Text("team"), Text("text")),
    *(Text("theirs"), Text("to")),
)
_BY_NAME = {words.template: words for words in _FIELDS}


def field_in_words(name: str) -> Text:
    return _BY_NAME.get(name) or verbatim(name)
