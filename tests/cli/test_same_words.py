"""The window, its history and `text` say the same of the same move."""

from contextlib import closing

import pytest

from game.rules import CHIP, Move
from game.rules.tour.judge import Showing, TourAdvice, TourVerdict
from game.screens import showpieces
from game.screens.history import History
from game.settings import Settings
from game.store import Store
from tests.rules.dealing import spades
from tests.tour.playing import at_table


def note_of(game):
    game.until(lambda: game.context.note)
    return game.context.presenter.note(game.context.note)


def recalled(game):
    game.navigator.push(History(game.navigator))
    return " ".join(game.texts)


@pytest.mark.parametrize(
    ("grading", "cards", "said"),
    [
        ("chart", "TS 7H 6D KC", "Hit was better, by 0.34 chips on average."),
        ("exact", "5S 6H 6D KC 9S", "Double was better, by"),
        ("exact", "TS 4H 2D KC 9S", "The chart says Stand, but for these cards and this shoe Hit"),
    ],
)
def test_the_coach_has_one_wording(window, command, tmp_path, grading, cards, said):
    with closing(Store.open(tmp_path)) as store:
        Settings(grading=grading).put(store)
        store.commit().result()
    game = window(table="strip", rules={"decks": 1} if "4H" in cards else {}, cards=cards)
    game.stage.settings.grading = grading
    game.play("space")
    game.tap("s")
    text = note_of(game).text
    game.settle()
    decks, bet = game.game.rules.decks, game.game.last_bets[0].main
    out = command("text", "--cards", cards, "--set", f"decks={decks}", typed=f"{bet}\ns\nn\n").out
    assert text.startswith(said) and f"Coach: {text}\n" in out and text in recalled(game)


def test_a_hint_gives_the_chance_of_a_bust_in_the_same_words(window, command):
    game = window(table="strip", cards="5S 6H 6D KC")
    game.play("space")
    game.tap("t")
    game.until(lambda: game.button("hit").note)
    reason, bust = game.state.prompt()[0].split("  ·  ")
    out = command("text", "--cards", "5S 6H 6D KC", typed="10\n?\nq\n").out
    assert f"{reason}\n" in out and f"\n{bust}\n" in out


@pytest.fixture
def both(window, command, tmp_path):
    """Seats the window and `text` at the same run, and gives the window and what `text` printed."""

    def both(typed, **state):
        with closing(Store.open(tmp_path)) as store:
            tour = at_table(store=store, **state)
            tour.shoe.stack(spades("T 9 6 8 K"))
            tour.save()
        out = command("text", "--tour", typed=typed).out
        game = window()
        tour = at_table(store=game.navigator.store, **state)
        showpieces.sit(game.navigator, tour, (), "TS 9S 6S 8S KS", ())
        game.wait(0.8)
        game.play("space")
        return game, out

    return both


@pytest.mark.parametrize(("free", "title"), [(0, "Mistake"), (1, "Mistake: this one is free")])
def test_the_judge_has_one_wording(both, free, title):
    game, out = both("\ns\nq\n", free_mistakes=free)
    game.tap("s")
    note_of(game)
    game.until(game.game.reason(game.context.note.advice).done)
    note = note_of(game)
    assert note.title == title and f"Verdict: {title}. {note.text} Multiplier" in out
    game.settle()
    assert note.text.partition(". ")[0] in recalled(game)


def test_the_last_round_has_one_wording(both):
    game, out = both("q\n", minutes=1, bank=500)
    assert game.state.prompt()[0].startswith("Last round") and game.state.prompt()[0] in out


def test_the_history_keeps_the_cost_that_the_judge_gave_a_player_with_few_chips():
    ruling = TourAdvice({Move.DOUBLE: 0.6, Move.HIT: 0.3, Move.STAND: -0.2}, Move.DOUBLE, 0, 0)
    ruling.safe_values = {Move.HIT: 0.3, Move.STAND: -0.2}
    judged = TourVerdict.of(Showing("5S 6S", "6H"), ruling, Move.STAND, 10 * CHIP, False)
    assert ruling.judge(Move.STAND, 10 * CHIP).loss == judged.cost == 8 * CHIP
    assert ruling.judge(Move.HIT, 10 * CHIP).cost == 0
