from concurrent.futures import Future

import pygame
import pytest

from game.log import LOG
from game.rules import CHIP
from game.rules.versus.match import ROUNDS, Seat
from game.screens.history import History
from game.screens.pilot import Pilot
from game.screens.statistics import StatisticsPage
from game.states import GameOver
from game.store import Store

SECOND_WINS = "TS TH 9D 7C KD 9S  6C 6D 6H"  # The row does not help the second player.
pytestmark = pytest.mark.usefixtures("_left_opens", "_fresh_odds")


@pytest.fixture(autouse=True)
def _no_errors(tmp_path):
    yield
    assert not (tmp_path / LOG).exists(), (tmp_path / LOG).read_text()


def sit(game, *seats, played=0):
    game.click("versus")
    game.navigator.screen._chairs = [*seats, None][:3]
    game.click("start", "play")
    if played:
        game.game.match.played = played
        game.game.save()
        game.app.front_end.show_title()
        game.press("return")
    game.wait(0.8)
    return game.game.match


def pick(game, *keys):
    for key in keys:
        game.until(lambda: game.context.presenter.pick_buttons())
        game.wait(0.8)
        game.tap(key)


def pad(game, instance, button=pygame.CONTROLLER_BUTTON_A):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    game.frame(*(pygame.Event(kind, instance_id=instance, button=button) for kind in kinds))
    game.wait(0.8)


def press(game, *keys):
    for key in keys:
        game.tap(key)
        game.wait(0.8)


def until_asked(game):
    game.until(lambda: game.state.choosing or isinstance(game.state, GameOver))
    game.wait(0.8)


def test_any_seat_can_be_a_rival_but_not_all_of_them(window):
    game = window()
    game.click("versus", "seat 0", "start")
    assert [seat.rival for seat in game.navigator.screen.seats] == ["walrus", "fox"]
    assert "One player must be a person." in game.texts
    game.click("seat 2", "start")
    assert "HOW TO WIN" in game.texts
    game.click("play")
    assert game.game.match.seats == (Seat("walrus"), Seat("fox"), Seat())


def test_two_share_a_keyboard_and_see_whose_turn_it_is_and_who_leads(window):
    game = window(cards=SECOND_WINS)
    match = sit(game, Seat(), Seat())
    assert {"Player 1 to play", "Round 1 of 8"} <= set(game.texts)
    press(game, "up", "space", "4")
    assert {"Player 2 to play", "Picks first", "Picks second"} <= set(game.texts)
    press(game, "space")
    pick(game, "space", "3")
    for name in ("Player 1", "Player 2"):
        until_asked(game)
        assert f"{name} to play" in game.texts
        game.tap("s")
    game.until(lambda: "Good play +50" in [pop.text for pop in game.context.effects.pops])
    game.until(lambda: not game.context.tableau.hands)
    assert "Player 1 −150  ·  Player 2 +250" in game.texts
    game.until(lambda: game.context.effects.banner)
    assert game.context.effects.banner.title == "Player 2 takes the lead"
    game.wait(2)
    assert [player.purse // CHIP for player in match.players] == [850, 1250]
    assert {"Player 2 to play", "Round 2 of 8", "−400"} <= set(game.texts)


def test_a_block_is_called_a_draft_survives_a_restart_and_a_missed_swap_costs_the_bonus(window):
    game = window(cards="TS KH 9D 6C 5D 9S  4C AH 9H")
    sit(game, Seat(), Seat())
    press(game, "space", "space")
    pick(game, "s")
    assert game.texts.count("= 21") == 2 and "Pick a card from the row first." in game.texts
    pick(game, "right", "space")
    assert [pop.text for pop in game.context.effects.pops] == ["Blocked!"]
    game = window(store=game.navigator.store)
    game.click("continue")
    assert "= 21" not in game.texts
    pick(game, "3")
    until_asked(game)
    press(game, "t", "t")
    game.until(lambda: "The best move: Swap the 6." in game.texts)
    game.play("x")
    game.tap("s")
    game.until(lambda: game.context.note)
    assert "No bonus for Player 2" in game.texts and "more on average." in " ".join(game.texts)
    game.until(lambda: game.game.match.played)
    assert [player.purse // CHIP for player in game.game.match.players] == [1150, 900]


def test_a_bet_is_not_shown_or_passed_on_until_it_is_saved(window, monkeypatch):
    game = window()
    sit(game, Seat(), Seat())
    monkeypatch.setattr(game.navigator.store, "commit", Future)
    press(game, "space")
    assert game.context.presenter.bets.shown == {}
    game.game.saved.set_result(None)
    game.wait(0.1)
    assert game.context.presenter.bets.shown == {0: 100}


def test_a_person_cannot_act_for_a_rival(window):
    game = window(cards="TS TH 9D KC 7D 9S 6C 6D 6H")
    sit(game, Seat("owl"), Seat())
    press(game, "space")
    pick(game, "space")
    game.until(lambda: game.state.choosing)
    game.tap("h")
    game.until(lambda: game.game.turn == 1)
    assert game.game.round.actions == ["stand"]


def test_a_secret_bet_looks_the_same_whatever_it_is_also_after_a_restart(window):
    def pictures(key):
        game = window(store=(store := Store()))
        sit(game, Seat(), Seat(), played=ROUNDS - 1)
        game.wait(2)
        game.tap(key)
        seen = [pygame.image.tobytes(game.picture(), "RGB")]
        press(game, "space")
        seen.append(game.texts)
        game.app.front_end.show_title()
        seen.append(game.texts)
        game.press("return")
        game.wait(2.5)
        return [*seen, game.texts], store.get("game:versus")["match"]["bets"], game

    (low, low_bets, _game), (high, high_bets, game) = pictures("2"), pictures("up")
    assert (low_bets, high_bets) == ([[0, 300]], [[0, 500]])
    assert low == high
    assert high[-1].count("?") == 2
    press(game, "right", "space")
    game.wait(1.2)
    assert game.context.presenter.bets.shown == {0: 500, 1: 400}


def test_it_ends_on_the_winners_scene_with_a_rematch_and_its_rounds_in_the_history(window):
    game = window(cards=SECOND_WINS)
    sit(game, Seat(), Seat("owl"), played=ROUNDS - 1)
    pilot = Pilot(game.table, thinks=0.8)
    game.on_frame = lambda: pilot.update(game.step)
    game.until(lambda: isinstance(game.state, GameOver))
    game.settle()
    texts = game.texts
    assert {"THE OWL WINS", "It was only arithmetic.", "100%", "Dealer: 18"} <= set(texts)
    assert "The hand that decided it: round 8" in texts
    assert texts.count("Luck") == texts.count("Skill") == 2
    game.on_frame = None
    game.click("Rematch")
    assert (game.game.match.seats, game.game.match.played) == ((Seat(), Seat("owl")), 0)
    assert StatisticsPage(game.navigator).figures is None
    game.navigator.push(History(game.navigator))
    assert {"VERSUS", "Round 1", "Player 1", "The Owl"} <= set(game.texts)


def test_history_gives_each_players_bet_and_result_and_no_sum_of_purses(window):
    game = window(cards=SECOND_WINS)
    match = sit(game, Seat(), Seat())
    press(game, "space", "up", "space")
    pick(game, "space", "space")
    until_asked(game)
    press(game, "s", "s")
    game.until(lambda: match.played)
    game.navigator.push(History(game.navigator))
    game.wait(0.4)
    texts = set(game.texts)
    assert {"RESULT", "−100", "+150", "MOVES"} <= texts and not {"Before", "After", "YOUR MOVES"} & texts
    game.click("rewind")
    assert "BETS" in game.texts and "RESULT" not in game.texts
    for _step in game.navigator.screen.steps:
        game.click("step")
        assert "VERSUS" in game.texts


def test_a_player_who_goes_broke_is_shown_out_and_the_others_play_on(window):
    game = window(cards="TS TH TD 9D 7S KH KD 9S 6C 6D 6H 6S")
    match = sit(game, Seat(), Seat(), Seat())
    match.players[0].purse = 100 * CHIP
    press(game, "space", "space", "space")
    pick(game, "space", "space", "space")
    for _seat in match.seats:
        until_asked(game)
        game.game.take_aid()
        game.tap("s")
    game.until(lambda: game.context.effects.banner)
    assert game.context.effects.banner.title == "Player 1 is out"
    game.wait(2)
    assert {"Out", "Player 2 to play"} <= set(game.texts)
    press(game, "space", "space")
    game.until(lambda: game.context.tableau.hands)
    assert [hand.seat_x for hand in game.context.tableau.hands] == [0, 300]


def test_each_pad_acts_only_in_its_players_turn(window):
    game = window()
    game.click("versus")
    pad(game, 7)
    pad(game, 9)
    game.click("start", "play")
    match = game.game.match
    assert [seat.station for seat in match.seats] == ["first", "pad_1", "pad_2"]
    game.wait(0.8)
    press(game, "space", "space")
    pad(game, 9)
    assert match.open_bets == {0: 100}
    assert "It is the turn of Player 2: Pad 1." in game.texts
    pad(game, 7)
    pad(game, 9)
    assert len(match.open_bets) == 3
