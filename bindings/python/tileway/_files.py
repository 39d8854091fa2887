"""The exceptions that Python's own functions raise for a file."""

import os

from ._types import FileName


def check_readable(file: FileName) -> None:
    """Raise FileNotFoundError, IsADirectoryError or PermissionError where open() would."""
    if os.path.isfile(file) or os.path.isdir(file):
        open(file, "rb").close()
    else:
        os.stat(file)  # to open a pipe again would wait for ever
