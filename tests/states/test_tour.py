"""The Tour in the window: scoring, perks, initials and resuming."""

import pytest

from game.modes.tour.scores import HighScores
from game.rules import parse_cards
from game.states import Betting, GameOver, Payout
from game.store import Store

WIN, LOSE = "TS 9H KD 8C", "TS TH 8D KC"


def last_round(game, cards, *, enough):
    run = game.game.run
    run.rounds_played, run.floor_points, run.score = 9, run.target * enough, 50
    game.game.shoe.stack(parse_cards(cards))
    game.play("space", "s")


@pytest.fixture
def game(window):
    game = window()
    game.play("return")
    return game


def test_what_is_needed_is_always_in_sight_and_a_first_run_teaches_itself(game):
    assert any(text.startswith("Wins score points") for text in game.texts)
    game.game.shoe.stack(parse_cards(WIN))
    shown = []
    game.on_frame = lambda: shown.append(any(text.endswith("rounds left") for text in game.texts))
    game.play("space", "s")
    assert all(shown) and "9 rounds left" in game.texts


def test_the_score_is_counted_up_with_rising_pitch(game):
    heard = []
    game.stage.audio.play = lambda name, pan: heard.append(name)
    game.game.shoe.stack(parse_cards("AS 9H KD 7C"))
    game.play("space")
    notes = [name for name in heard if name.startswith("count-")]
    assert len(notes) == 4 and notes == sorted(set(notes))
    assert game.context.hud.score.target == game.game.run.score > 0


def test_a_hinted_move_earns_no_heat_and_always_hints_are_off(game):
    game.stage.settings.coach = "hints"
    game.game.shoe.stack(parse_cards(f"{WIN} {WIN}"))
    game.play("space")
    game.game.advice.result()
    assert not game.button("stand").note
    game.play("t", "s")
    assert game.game.multiplier == 1
    game.play("space", "s")
    assert game.game.multiplier > 1 and game.stage.audio.intensity > 0


def test_a_perk_is_chosen_in_payout_and_mashing_does_not_choose_it(game):
    run = game.game.run
    run.rounds_played, run.floor_points = 9, run.target
    game.game.shoe.stack(parse_cards("AS 9H KD 7C"))
    while not game.state.page:
        game.tap("space")
    for _ in range(10):
        game.tap("space")
        game.wait(0.05)
    assert isinstance(game.state, Payout)
    second = run.offer[1]
    game.wait(0.5)
    game.press("right")
    game.play("return")
    assert run.perks == [second] and isinstance(game.state, Betting) and "FLOOR 2 OF 5" in game.texts


@pytest.mark.parametrize(
    ("enter", "initials"),
    [
        (lambda game: game.press("m", "x", "backspace", "c", "7", "return"), "MC7"),
        (lambda game: game.press("up", "right", "down", "return", "return", "return"), "B9A"),
        (lambda game: game.click("up 0", "up 2", "up 2", "done"), "BAC"),
    ],
)
def test_initials_by_letters_arrows_or_mouse_and_one_key_for_the_next_run(game, enter, initials):
    last_round(game, LOSE, enough=False)
    assert isinstance(game.state, GameOver)
    enter(game)
    game.settle()
    assert [(score.initials, score.points) for score in HighScores(game.navigator.store).top()] == [
        (initials, 50)
    ]
    assert not game.stage.muted and {"BEST HAND", "COSTLIEST MISTAKE"} <= set(game.texts)
    game.play("space")
    assert isinstance(game.state, Betting) and game.game.run.score == 0


@pytest.mark.parametrize(("enough", "state"), [(True, Payout), (False, GameOver)])
def test_a_run_resumes_at_its_perks_or_its_initials(window, tmp_path, enough, state):
    game = window(store=Store.open(tmp_path))
    game.play("return")
    last_round(game, LOSE, enough=enough)
    before = game.texts
    game.app.close()
    game = window(store=Store.open(tmp_path))
    game.play("return")
    assert isinstance(game.state, state) and game.texts == before


def test_tapping_on_through_the_last_round_skips_neither_the_initials_nor_the_summary(game):
    run = game.game.run
    run.rounds_played, run.score = 9, 50
    game.game.shoe.stack(parse_cards(LOSE))
    while not isinstance(game.state, GameOver):
        game.press("space", "s")
    game.press("n", "s", "space", "n", "s", "space")
    assert game.state.interlude.initials.letters == ["A", "A", "A"]
    game.wait(1)
    game.press("x", "y", "z", "a", "b", "c", "return", "return", "return")
    assert HighScores(game.navigator.store).top()[0].initials == "ABC" and "BEST HAND" in game.texts
    game.wait(1)
    game.press("escape")
    assert "Casino" in game.texts


def test_continue_falls_back_to_an_open_hand_when_the_run_is_over(window):
    game = window(table="strip", cards=WIN)
    game.play("space")
    game.press("escape")
    game.click("Leave the table", "tour")
    last_round(game, LOSE, enough=False)
    game.click("done")
    game.settle()
    game.click("leave", "continue")
    assert game.game.key == "strip" and game.game.round.cards == parse_cards(WIN)


def test_a_clear_has_a_finale_and_leads_to_the_next_tier(game):
    game.game.run.floor_number = 5
    banners = set()
    game.on_frame = lambda: game.context.effects.banner and banners.add(game.context.effects.banner.title)
    last_round(game, WIN, enough=True)
    assert "You broke the bank" in banners
    game.click("done")
    game.settle()
    game.click("Next tier")
    assert game.game.run.tier == 2 and any("TIER 2" in text for text in game.texts)
