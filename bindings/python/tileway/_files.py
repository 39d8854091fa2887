"""Better exceptions for a file that could not be read."""

import os

from ._types import FileName


def check_readable(file: FileName) -> None:
    """Raise FileNotFoundError, IsADirectoryError or PermissionError where open() would."""
    if os.path.isfile(file) or os.path.isdir(file):
        open(file, "rb").close()
    else:
        os.stat(file)  # to open a pipe again would wait for ever


def refuse_file_name(cells: object) -> None:
    """Explain why a string made no map, if that is because it names a file."""
    if isinstance(cells, str) and os.path.isfile(cells):
        raise ValueError(f"a string is a map's own text; for the file, pass pathlib.Path({cells!r})")
