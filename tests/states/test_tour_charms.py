"""What the Tour's table shows of charms and guests, and how charms are moved there and at the bar."""

import pygame
import pytest

from game.device.intents import Device, Intent, Press, meanings
from game.modes.tour import Origin, Tour, load_plan
from game.rules import CHIP, Move
from game.rules.tour.charms.after import Deed
from game.rules.tour.items import Item, Kind
from game.rules.tour.question import by_value
from game.rules.tour.run import Run
from game.rules.tour.setup import Setup
from game.screens.history import History
from game.screens.tour.charms.mover import order_tip
from game.screens.tour.holdings import holdings
from game.states import Betting
from game.store import Store
from game.words.tour import edge_text, judge_note
from game.words.tour_charms import face_text
from tests.view.faults import faults
from tools.gallery_charms import BUSTS, LINKED, LOSES_BY_ONE, SEVEN_WINS, hold, holding
from tools.gallery_stage import PLAIN_WIN, at_boss, sit
from tools.gallery_tour import rest, resume, run_after, seat

PLAN = load_plan()
THREE = ["cherries", "lucky-seven", "pearls"]


@pytest.fixture
def game(window):
    return window()


def listen(game):
    heard = []
    game.stage.audio.play = lambda name, pan: heard.append(name)
    return heard


def order(tour):
    return [held.id for held in tour.run.build.charms]


def test_stores_change_on_the_faces_from_left_to_right_after_a_lost_round(game):
    hud = sit(game, BUSTS, holding("piggy-bank", "rain-barrel"))
    row, heard, seen = hud.rail.row, listen(game), []
    game.on_frame = lambda: seen.append(tuple(map(row.face, row.ids)))
    game.play("space", "h")
    pig, barrel = (face_text(game.game.run, held) for held in game.game.run.build.charms)
    assert list(dict.fromkeys(seen)) == [("0", "0"), (pig, "0"), (pig, barrel)]
    assert heard.count("store") == 2 and {pig, barrel} <= set(game.texts)
    tip = game.button("charm piggy-bank").tip.text
    assert judge_note(PLAN.charms["piggy-bank"]) in tip and f"Now: {pig}." in tip


def test_a_store_that_moves_costs_a_lost_round_no_time(game):
    def seconds(charm):
        sit(game, BUSTS, holding(charm))
        game.play("space")
        began = game.stage.now
        game.play("h")
        return game.stage.now - began

    assert seconds("piggy-bank") == pytest.approx(seconds("pearls"), abs=0.2)


def test_a_burnt_card_is_pictured_and_the_rack_follows_the_shoe(game):
    hud, heard = sit(game, BUSTS, holding("blowtorch")), listen(game)
    cards = sum(hud.rules.rank_counts)
    game.play("space")
    game.tap("h")
    game.until(lambda: hud.deeds)
    assert (hud.deeds[0].act.deed, hud.deeds[0].act.what) == (Deed.BURNT, "T") and "burn" in heard
    game.settle()
    assert game.context.seen.left(hud.rules).total() == cards - 1


def test_the_snake_is_seen_to_eat_and_the_safe_to_pay(game):
    def change(tour):
        at_boss("owl", rules=("chimes",))(tour)
        hold(tour.run, "safe", "snake", "pearls")

    hud, heard = sit(game, PLAIN_WIN, change), listen(game)
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.deeds)
    assert hud.rail.row.ids == ["safe", "snake"] and "gulp" in heard and not faults(game)
    assert "It has eaten: String of Pearls." in game.button("charm snake").tip.text
    game.until(lambda: hud.spoils)
    reward = game.game.reward
    assert hud.tableau.bankroll.target == game.game.run.chips - (reward.chips - reward.purse) * CHIP


def test_a_copy_has_a_thread_that_lights_and_a_mirror_that_reaches_nothing_sleeps(game):
    hud = sit(game, SEVEN_WINS, holding("looking-glass", "lucky-seven", "stilts"))
    row = hud.rail.row
    assert (row.links, row.idle) == ([("looking-glass", "lucky-seven")], {"stilts"}) and "zZ" in game.texts
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.rail.lit_threads)
    ((start, end),) = hud.rail.lit_threads
    assert [start[0], end[0]] == [hud.rail.place_of(charm)[0] for charm in row.links[0]]
    assert hud.rail.jumps["looking-glass"].moving and not hud.rail.jumps["lucky-seven"].moving


def test_the_outlook_under_copies_and_disguises_is_what_the_win_then_takes(game):
    hud = sit(game, "8S TH KH 6C 2D TD", holding(*LINKED, stored=1))
    game.play("space")
    promised = hud.outlook.win_by_bust // game.game.multiplier
    assert {"looking-glass", "lucky-seven", "domino"} <= hud.outlook.sources
    game.play("s")
    assert game.game.scoring.take == promised


def test_a_saved_hand_is_lost_until_its_charm_acts_and_the_history_says_so(game):
    hud = sit(game, LOSES_BY_ONE, holding("tape-measure"))
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.tableau.hands[0].outcome)
    assert hud.tableau.hands[0].result == "Lose"
    game.until(lambda: hud.rail.jumps["tape-measure"].moving)
    assert {"Rescued", "Tape Measure"} <= set(game.texts)
    game.settle()
    game.navigator.push(History(game.navigator))
    assert "Rescued" in game.texts


@pytest.mark.parametrize("key", ["space", "up", "1", "d"])
def test_a_press_skips_a_chain_and_mashing_it_changes_no_bet(game, key):
    hud, heard = sit(game, SEVEN_WINS, holding(*LINKED, stored=1)), listen(game)
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.take)
    while not isinstance(game.state, Betting):
        game.tap(key)
    bet = game.state.draft.total
    for _press in range(5):
        game.tap(key)
    assert len([name for name in heard if name.startswith("count-")]) == 1
    assert game.state.draft.total == bet and not game.game.round and hud.rail.row.cursor is None
    assert hud.bank.left.target == game.game.run.bank


def test_a_direction_that_is_held_through_the_chain_changes_no_bet(game):
    hud = sit(game, SEVEN_WINS, holding(*LINKED))
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.take)
    game.frame(game.send_key("down", pygame.KEYDOWN))
    game.until(lambda: isinstance(game.state, Betting))
    bet = game.state.draft.total
    game.wait(2)
    assert game.state.draft.total == bet > game.game.rules.min_bet


def by_buttons(device):
    def move(game, _first, _last):
        for intent in (Intent.DOUBLE, Intent.HIT, Intent.RIGHT, Intent.RIGHT, Intent.HIT):
            game.table.handle(Press(meanings(intent, device), device))
            game.wait(0.35)

    return move


def mouse_drag(game, first, last):
    game.frame(*game.mouse_events(first)[:2])
    for event in game.mouse_events(last)[::2]:
        game.frame(event)


def finger_drag(game, first, last):
    width, height = game.display.size
    places = [game.place_of(name) for name in (first, last, last)]
    for kind, (x, y) in zip((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP), places, strict=True):
        game.frame(pygame.Event(kind, x=x / width, y=y / height))


MOVES = {
    "keyboard": lambda game, _first, _last: game.press("d", "space", "right", "right", "d"),
    "pad": by_buttons(Device.PAD),
    "cabinet": by_buttons(Device.PANEL),
    "clicks": lambda game, first, last: game.click("reorder", first, last),
    "touches": lambda game, first, last: game.touch("reorder", first, last),
    "mouse drag": mouse_drag,
    "finger drag": finger_drag,
}


@pytest.mark.parametrize("place", ["table", "bar", "doors"])
def test_every_device_moves_a_charm_and_does_nothing_else(game, place):
    run = hold(run_after(int(place == "bar")), *THREE)
    if place == "table":
        seat(run)
    tour, chips = resume(game, run), run.chips
    for device, move in MOVES.items():
        first, second, third = order(tour)
        move(game, *((f"charm {first}", f"charm {third}") if place == "table" else ("charm 0", "charm 2")))
        rest(game) if place == "bar" else game.wait(0.8)
        assert order(Tour.load("tour", tour.store, tour.coach)) == [second, third, first], device
    assert (tour.run.place, tour.run.chips, tour.round) == (place, chips, None)


def test_the_focused_charm_is_picked_up_and_back_calls_the_move_off(game):
    row = sit(game, PLAIN_WIN, holding(*THREE)).rail.row
    game.state.focus = "charm pearls"
    game.frame()
    game.press("d", "left")
    assert row.ids == ["cherries", "pearls", "lucky-seven"]
    game.press("escape")
    assert row.ids == order(game.game) == THREE and game.navigator.screen is game.table


def test_no_charm_moves_during_a_round(game):
    row = sit(game, PLAIN_WIN, holding(*THREE)).rail.row
    game.play("space")
    mouse_drag(game, "charm cherries", "charm pearls")
    assert row.ids == order(game.game) == THREE and "Reorder" not in game.texts


def test_the_edge_follows_a_move_and_a_drag_sells_nothing(game):
    tour = resume(game, hold(run_after(1), *THREE))
    rest(game)
    before = tour.edge
    game.click("charm 0")
    mouse_drag(game, "charm 0", "charm 2")
    rest(game)
    assert order(tour) == [*THREE[1:], THREE[0]] and tour.edge > before and edge_text(tour.edge) in game.texts


@pytest.mark.parametrize(("origin", "again"), [(Origin.NEW, False), (Origin.CABINET, True)])
def test_a_bought_charm_lands_in_its_slot_and_the_tip_on_order_is_given_once(window, origin, again):
    game = window(store=Store())
    for due in True, again:
        run = hold(run_after(1), "cherries")
        run.visit.shelf[0] = Item(Kind.CHARM, "pearls")
        resume(game, run, origin)
        bar = game.state.page
        assert order_tip() not in game.texts
        game.frame(*game.mouse_events("shelf 0"))
        game.until(lambda bar=bar: bar._flight)
        assert bar.belongings.row.ids == ["pearls", "cherries"]
        assert bar.belongings.slot(0).collidepoint(bar._flight.end)
        rest(game)
        assert (order_tip() in game.texts) == due


def test_the_rules_of_the_guest_the_tiers_and_the_challenge_can_be_read(game):
    run = Run.new(PLAN, Setup(7, "colonel", 3, challenge="butterfingers"))
    rules = PLAN.guests["colonel"], *PLAN.tiers[1:3], run.challenge
    assert {each.text for each in rules} <= {each.text for each in holdings(run)}
    seat(run)
    resume(game, run)
    assert run.challenge.name in game.texts


def test_the_twins_hands_have_their_own_totals_and_the_sleeve_covers_neither(game):
    tableau = sit(game, "KS 6H 5H 9C 2D 4S 8D", holding("scissors", guest="twins")).tableau
    game.play("space")
    assert [hand.total for hand in tableau.hands] == [14, 5]
    assert tableau.sleeve.box.collidelist([hand.fan.box for hand in tableau.hands]) == -1


def test_the_colonel_is_promised_nothing_for_standing_and_can_leave_in_a_hand(game):
    sit(game, BUSTS, holding("pearls", guest="colonel"))
    game.play("space")
    assert game.button("stand").refusal and "you may not stand yet" in game.texts
    game.context.abandoned = True
    game.until(lambda: game.game.ending)


@pytest.mark.parametrize("charm", ["marked-card", "periscope"])
def test_the_rack_counts_what_the_judge_counts_under_a_charm_that_shows_a_card(game, charm):
    hud = sit(game, "2S TH 3H 9C 2D 4D 5D", holding(charm))
    for key in "space", "z", "h":
        game.play(key)
        assert by_value(list(game.context.seen.left(hud.rules).elements())) == game.game.question.unseen


def test_a_free_double_is_called_free_by_its_button_the_hint_and_the_verdict(game):
    sit(game, "6S 6H 5H TC 5D 2D", holding("free-lunch"))
    game.play("space", "t", "t")
    game.until(lambda: game.button("hit").note)
    assert game.button("double").label == "Free double" and "Best: Free double." in game.state.prompt()[0]
    game.play("h")
    assert "Free double" in " ".join(game.texts)


@pytest.mark.parametrize("delay", [0, 0.2, 0.45])
def test_a_hit_that_is_pressed_just_after_a_swap_is_made(game, delay):
    sit(game, "KS TH 3H 9C 2D 4D")
    game.play("space")
    game.tap("z")
    game.wait(delay)
    game.tap("h")
    game.wait(2)
    assert game.game.round.actions == [Move.SWAP_FIRST, Move.HIT]
