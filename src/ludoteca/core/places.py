"""Where a user's data is kept, whichever copy of Ludoteca is running."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("ludoteca", appauthor=False)
