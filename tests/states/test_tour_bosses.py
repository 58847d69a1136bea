"""A boss's banks and rules, at the Tour's table."""

from dataclasses import replace

import pytest

from game.modes.tour import load_plan
from game.rules import Bet, make_rules
from game.rules.record import Record
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import MOST_SLOTS
from game.rules.tricks import Trick
from game.screens.history import History
from game.screens.tour.mode import TourMode
from game.states import Betting
from game.view.table.dealer import Mood
from game.words import number
from game.words.tour import rule_text, victims_text
from tests.view.faults import faults
from tools.gallery_stage import OWL, PLAIN_WIN, at_boss, sit

LOSS = "KS TH 8H QC 8D"
PLAN = load_plan()


@pytest.fixture
def game(window):
    return window()


def marks_on_the_rail(game):
    drawn, canvas = [], game.stage.canvas
    art = canvas.art
    canvas.art = lambda name, *args, **keys: (drawn.append(name), art(name, *args, **keys))
    return game.texts.count("½"), drawn.count("icons/lock"), drawn.count("icons/star")


@pytest.mark.parametrize("calm", [False, True])
def test_the_next_bank_is_a_scene_that_shows_the_rule_and_what_it_taxes(game, calm):
    game.stage.settings.reduced_motion = calm
    hud, run, heard = sit(game, PLAIN_WIN, at_boss("owl", rules=OWL)), game.game.run, []
    game.stage.audio.play = lambda name, pan: heard.append(name)
    run.journal.earnings["ladder"], first_room = 999, hud.look.room
    assert "BANK 1 OF 3" in game.texts
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.take)
    game.tap("space")  # It hurries the payout, but not the scene that follows.
    game.until(lambda: hud.next_bank)
    assert "BANK 1 OF 3" in game.texts and hud.rail.hostages
    game.wait(2)
    said = " ".join(game.texts)
    assert rule_text(PLAN, run.opponent, 1) in said and victims_text(run) in said and not faults(game)
    assert hud.dealer.line == PLAN.dealers["owl"].lines["next_bank"][0] and "next-bank" in heard
    game.settle()
    assert isinstance(game.state, Betting) and "BANK 2 OF 3" in game.texts
    assert hud.look.room != first_room and hud.dealer.mood is Mood.SMUG
    assert (hud.bank.left.shown, hud.multiplier.value) == (run.bank, run.multiplier)
    assert game.context.tableau.bankroll.target == game.state.draft.spare
    assert marks_on_the_rail(game) == (1, 0, 0) and "taxed" in game.button("charm ladder").tip.text


def test_seven_charms_show_their_levels_and_both_hostages(game):
    def change(tour):
        at_boss("owl", rules=OWL)(tour)
        build = tour.run.build._replace(slots=MOST_SLOTS)
        for charm in "pearls", "dice", "ladder", "ladder":
            tour.run.build = build = build.with_charm(PLAN.charms[charm], 0)

    hud = sit(game, LOSS, change)
    assert marks_on_the_rail(game) == (0, 2, 3)
    boxes = [button.box for button in hud.rail.buttons(None, lambda trick: "")]
    assert len(boxes) == MOST_SLOTS + 2 and all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_a_refill_flies_into_the_bank(game):
    hud = sit(game, LOSS, at_boss("panther", 1))
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.take)
    assert "into the bank" in game.texts and hud.bank.left.target == 1
    game.until(lambda: not hud.take)
    refilled = game.game.scoring.refilled
    assert hud.bank.left.target == 1 + refilled and number(refilled, signed=True) in game.texts


def test_the_clock_counts_two_minute_rounds_and_the_last_one_points_to_the_stopwatch(game):
    def change(tour):
        at_boss("owl", rules=("chimes", *OWL[1:]))(tour)
        tour.run.minutes, tour.run.pockets = 4, [Trick.STOPWATCH]

    hud = sit(game, LOSS, change)
    assert "−2 a hand" in game.texts and not hud.rail.urged
    game.play("space", "s")
    assert hud.clock.minutes.target == 2 and hud.rail.urged and "Stopwatch" in game.state.prompt()[0]
    game.play("space")
    assert "Stopwatch" in game.state.prompt()[0]
    game.play("1")
    assert game.state.prompt() is None and not hud.rail.urged


def test_the_tip_and_the_spare_minutes_are_shown(game):
    def change(tour):
        tour.run.bank = tour.run.full_bank = 1

    hud = sit(game, PLAIN_WIN, change)
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.spoils and hud.clock.minutes.target == game.game.run.minutes)
    reward = game.game.reward
    assert {f"{chips} chips" for chips in (reward.purse, reward.tip, reward.spare_chips)} <= set(game.texts)
    assert f"{reward.spare_minutes} minutes to spare" in game.texts and not faults(game)


def test_the_room_the_music_and_the_history_follow_the_floor_and_not_its_number(game):
    hud = sit(game, PLAIN_WIN, lambda tour: setattr(tour.run, "floors", (0, 3, 1, 2, 4)))
    assert (hud.look.room.name, game.stage.audio.piece) == (PLAN.floors[3].name, "floor-4")
    game.play("space", "s")
    game.navigator.push(History(game.navigator))
    assert game.texts and game.stage.canvas.room == hud.look.room


def test_a_round_of_the_release_keeps_its_gilding_and_its_room():
    rows = [{"name": "Gilded 7", "each": "7", "adds": 2}, {"name": "Gilded 10", "each": "T", "adds": 0.25}]
    rules = replace(make_rules({"pays": rows, "min_bet": 15}), name=PLAN.dealers["toad"].name)
    record, mode = Record(rules, (Bet(15),), 10_000, (), ()), TourMode()
    assert mode.dealer_and_gilding(record) == ("toad", {"7": 2, "T": 1, "J": 1, "Q": 1, "K": 1})
    assert mode.room_of("tour", record).name == PLAN.floors[2].name


@pytest.mark.parametrize(
    ("cards", "proviso"),
    [("TS TH 8H 9C 8D", "standing cannot win"), ("TS TH QH 9C KD", ""), ("TS TH 3H 6C 3D", "only if")],
)
def test_the_outlook_shows_no_take_that_a_face_up_dealer_rules_out(game, cards, proviso):
    hud = sit(game, cards, lambda tour: setattr(tour.run, "opponent", Opponent("peacock", ("face-up",))))
    game.play("space")
    assert hud.outlook.proviso.startswith(proviso) and bool(hud.outlook.proviso) == bool(proviso)
    assert (hud.outlook.figure == "–") == ("cannot" in proviso) and hud.outlook.figure in game.texts
