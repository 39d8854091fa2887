import subprocess
import sys
import textwrap
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def in_checkout(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[3])


@pytest.fixture
def run_python():
    """Runs a program in a process of its own, which must end cleanly, and gives what it printed."""

    def run(program):
        command = [sys.executable, "-X", "faulthandler", "-c", textwrap.dedent(program)]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=100)
        assert (ended.returncode, ended.stderr) == (0, "")
        return ended.stdout.strip()

    return run
