"""Brazilian Portuguese and English."""

from ludoteca.language.catalogue import script_messages, translator
from ludoteca.language.choice import LANGUAGES, from_header, from_system, match

__all__ = ["LANGUAGES", "from_header", "from_system", "match", "script_messages", "translator"]
