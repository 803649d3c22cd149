"""Which build is running."""

from importlib.machinery import EXTENSION_SUFFIXES

from ludoteca.core import state

VERSION = "0.2.0"
COMPILED = str(state.__file__).endswith(tuple(EXTENSION_SUFFIXES))
