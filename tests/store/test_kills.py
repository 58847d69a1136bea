"""Kills the real text game at random moments. Set KILLS=500 in the environment for the long run."""

import os
import random
import re
import subprocess
import time

import pytest

from game.cli.dialogue.narrator import card_name
from game.rules import CHIP
from game.rules.cards import DECK
from game.rules.record import Record
from game.store import Store
from game.words import chips
from tests.store.playing import MAIN

KILLS = int(os.environ.get("KILLS", "6"))
START = 1_000_000


def play_until_killed(folder, rng):
    """What the player had seen by then."""
    answers = folder.parent / "answers"
    answers.write_text("\n".join(rng.choices(["10", "25", "y", "y", "s", "s", "d", "p"], k=20_000)))
    command = [*MAIN, "text", "--set", f"bankroll={START}", "--lang", "en", "--data-dir", str(folder)]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "errors": "replace"}
    env = os.environ | {"PYTHONUNBUFFERED": "1"}
    with answers.open() as typed, subprocess.Popen(command, stdin=typed, env=env, **streams) as game:
        starting = rng.random() < 0.2
        seen = "".join(game.stdout.readline() for _ in range(0 if starting else rng.randrange(1, 200)))
        time.sleep(rng.uniform(0, 0.25 if starting else 0.005))
        assert game.poll() is None, seen + game.stdout.read()
        game.kill()
        return seen + game.stdout.read()


def saved_game(store):
    last = store.get("last")
    return store.get(f"game:{last['key']}") if last else None


def open_cards(saved):
    return saved["round"]["cards"].split() if saved and saved["round"] else []


@pytest.mark.slow
def test_after_any_kill_the_ledger_adds_up_and_the_same_cards_go_on(tmp_path):
    rng, folder = random.Random(21), tmp_path / "data"
    cards_named = {card_name(card): card for card in DECK}
    before, bankroll, booked = None, START * CHIP, 0
    for _ in range(KILLS):
        seen = play_until_killed(folder, rng)
        assert not re.search("damaged|Not saving|Traceback", seen)
        store, rounds = Store.read_only(folder), []
        saved = saved_game(store)
        while played := store.round_after(booked + len(rounds)):
            assert played.record.bankroll == bankroll
            assert played.record.replay().result.net == played.net
            bankroll += played.net
            rounds.append(played)
        booked += len(rounds)
        if saved:
            summary = store.summary(saved["key"])
            assert saved["bankroll"] == bankroll == START * CHIP + summary.net
            assert saved["tally"]["rounds"] == summary.rounds == booked

        # Whatever was shown had been saved: each bankroll, and each card of each round.
        told = re.findall(r"You now have (\S+) chips", seen)
        assert told == [chips(played.record.bankroll + played.net) for played in rounds[: len(told)]]
        hands = [*(list(played.record.cards) for played in rounds), open_cards(saved)]
        for text, cards in zip(seen.split("You now have"), hands, strict=False):
            assert {card for name, card in cards_named.items() if name in text} <= set(cards)

        # The open round went on with its own bets, moves and cards, and then the shoe's in their order.
        if before:
            dealt = [card for cards in hands for card in cards]
            to_come = before["shoe"]["cards"].split()[::-1]
            due = open_cards(before) + to_come[: max(0, len(to_come) - 78)]  # as far as the cut card
            assert dealt[: len(due)] == due[: len(dealt)]
            assert len(dealt) >= len(open_cards(before))
        if before and before["round"]:
            was = Record.from_dict(before["round"])
            now = rounds[0].record if rounds else Record.from_dict(saved["round"])
            assert (now.bets, now.actions[: len(was.actions)]) == (was.bets, was.actions)
        before = saved
    assert booked > 0
