"""Runs a command in this process, in English and on a folder of its own."""

import io
import json
import signal
from typing import NamedTuple

import pytest

from game import words
from game.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    def command(*args, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main([*map(str, args), "--data-dir", str(tmp_path)])
        return Ran(status, *capsys.readouterr())

    monkeypatch.setenv("LANGUAGE", "en")
    handler = signal.getsignal(signal.SIGTERM)
    yield command
    signal.signal(signal.SIGTERM, handler)
    words.set_language("en")


@pytest.fixture
def small_batches(monkeypatch):
    """So that a few hundred rounds are shared among several jobs."""
    monkeypatch.setattr("game.analysis.fast.batch.FAST_BATCH", 200)
