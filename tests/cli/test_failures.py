"""What a player is told when the window fails, or does not open."""

import os
import signal
import sys
from contextlib import closing

import pygame
import pytest

from game.app import App
from game.cli import failures
from game.log import LOG
from game.store import Store
from game.store.writer import Writer

SAVED = "Your game is saved."


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes that were shown. The command runs in this process, so its switches are put back."""
    shown = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(failures, "_wants_no_screen", lambda: False)
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, **_: shown.append(text))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr("game.cli.window.tune_process", lambda _coach: None)
    return shown


@pytest.fixture
def fault(monkeypatch):
    def frame(app, *_):
        store = app.navigator.store
        store.put("whole", {"a": 1})
        store.commit()
        store.put("half", {"a": 1})
        raise ZeroDivisionError("the fault")

    monkeypatch.setattr(App, "_frame", frame)


def test_an_error_is_logged_and_the_box_says_where_and_that_the_game_is_saved(
    command, boxes, fault, tmp_path
):
    assert command("--lang", "de").status == 1
    (box,) = boxes
    assert "Dein Spiel ist gespeichert." in box and str(tmp_path / LOG) in box
    assert "ZeroDivisionError: the fault" in (tmp_path / LOG).read_text("utf-8")
    with closing(Store.open(tmp_path)) as store:
        assert store.get("whole") and not store.get("half")


def test_a_seeded_game_is_not_called_saved(command, boxes, fault):
    assert command("--seed", 1).status == 1 and SAVED not in boxes[0]


def test_nor_is_one_on_a_failing_disk(command, boxes, fault, monkeypatch):
    monkeypatch.setattr(Writer, "failing", property(lambda _: True, lambda *_: None), raising=False)
    assert command().status == 1 and SAVED not in boxes[0]


def test_with_no_log_the_box_names_the_error(command, boxes, fault, tmp_path):
    (tmp_path / LOG).mkdir()
    command()
    assert SAVED in boxes[0] and "ZeroDivisionError: the fault" in boxes[0] and LOG not in boxes[0]


@pytest.mark.parametrize(("flags", "count"), [((), 1), (("--kiosk",), 0)])
def test_an_error_before_the_game_opens_is_logged_and_never_holds_up_a_cabinet(
    command, boxes, monkeypatch, tmp_path, flags, count
):
    monkeypatch.setattr("game.cli.window.start_video", lambda: 1 / 0)
    assert command(*flags).status == 1 and len(boxes) == count and SAVED not in "".join(boxes)
    assert "ZeroDivisionError" in (tmp_path / LOG).read_text("utf-8")


def test_a_refusal_gets_a_box_only_if_nobody_reads_the_errors(command, boxes, monkeypatch):
    read, write = os.pipe()
    with open(read), open(write, "w") as pipe, open(os.devnull, "w") as nowhere:
        for stream, count in (pipe, 0), (nowhere, 1):
            with monkeypatch.context() as patch:
                patch.setattr(sys, "stderr", stream)
                assert command("--set", "decks=9").status == 2 and len(boxes) == count
    assert "cannot start" in boxes[0] and "decks" in boxes[0]
