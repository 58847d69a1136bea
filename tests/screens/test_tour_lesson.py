"""The lesson in the window, on the desktop and on a cabinet."""

import pytest

from game.cabinet.cabinet import Options
from game.modes.tour.lesson import HANDS, TRIES
from game.modes.tour.progress import Progress
from game.rules.tour.run import FREE_MISTAKES
from game.screens.kiosk.attract import Attract
from game.screens.tour.doors import Doors
from game.screens.tour.lesson.screen import LessonScreen
from game.store import Store
from tests.kiosk.panel import START, ledger, pass_time
from tests.view.faults import faults
from tools.gallery_lesson import answer, lines
from tools.gallery_stage import sit

NUMBERS = [
    "BANK",
    "MULTIPLIER",
    "Bust if you hit",
    "minutes",
    "SLEEVE",
    "LEFT IN THE SHOE",
    "A win breaks the bank",
]


def teaching(game):
    return isinstance(game.navigator.screen, LessonScreen)


def at_the_doors(game):
    return not teaching(game) and isinstance(game.state.page, Doors)


@pytest.fixture
def first_run(window):
    def first_run(**options):
        game = window(lesson=True, **options)
        game.stage.settings.speed = 3
        game.click("tour")
        return game

    return first_run


def test_by_mouse_the_numbers_arrive_one_by_one_and_the_run_gets_nothing(first_run):
    game = first_run()
    store, arrived, said = game.navigator.store, [], []
    run = store.get("game:tour")
    for screen in lines(game):
        said += game.texts
        new = [name for name in NUMBERS if name not in arrived and any(t.endswith(name) for t in said)]
        assert len(new) <= 1
        arrived += new
        game.click(answer(screen))
    assert arrived == NUMBERS and any(text.startswith("Brilliant") for text in said)
    assert at_the_doors(game) and store.get("game:tour") == run and game.game.run.score == 0
    assert Progress.load(store) == Progress(taught=True) and not store.games()


def test_the_dealer_plays_a_hand_for_someone_who_only_ever_hits(first_run):
    game = first_run()
    lesson, misses = game.table.lesson, set()
    while lesson.number == 0:
        game.press("h")
        misses.add(lesson.misses)
    assert max(misses) == TRIES and lesson.hand is HANDS[1]


def test_it_comes_again_after_quitting_halfway_but_not_after_skipping_unless_asked_for(first_run):
    store = Store()
    assert teaching(first_run(store=store))
    game = first_run(store=store)
    game.click("continue")
    assert teaching(game)
    game.touch("skip")
    assert at_the_doors(game)
    game = first_run(store=store)
    game.click("continue")
    assert at_the_doors(game)
    game = first_run(store=store)
    game.click("lesson")
    assert teaching(game)
    game.press("p")
    assert at_the_doors(game)


def test_a_seeded_or_stacked_run_has_no_lesson(first_run):
    assert at_the_doors(first_run(rehearsal=True))


def test_a_cabinet_offers_it_to_each_player_for_no_credit_and_times_out_in_it(window):
    store = Store()
    Options(coins_per_credit=1, modes="tour", walk_away_seconds=15).save(store)
    game = window(kiosk=True, lesson=True, store=store)
    game.press("5", "5", "5", START)
    game.settle()
    assert teaching(game) and ledger(game).credits == 2 and not faults(game)
    pass_time(game, 16)
    assert "Still there?" in game.texts
    pass_time(game, 10)
    game.until(lambda: isinstance(game.navigator.screen, Attract))
    game.wait(0.5)
    game.press(START)
    assert teaching(game)
    game.press("left shift")
    assert at_the_doors(game) and ledger(game).credits == 1
    assert game.game.run.free_mistakes == FREE_MISTAKES and Progress.load(store) == Progress()


def test_a_free_mistake_says_so(window):
    game = window()
    sit(game, "KS 9H QH 9C JD TD", lambda tour: setattr(tour.run, "free_mistakes", 1))
    game.play("space", "h")
    assert "Mistake: this one is free" in game.texts


def test_a_press_that_is_no_move_is_answered(first_run):
    game = first_run()
    game.settle()
    game.press("return")
    assert "Choose one of the moves below." in game.texts and not faults(game)
    game.play("h")
    assert "19" in game.texts and "Choose one of the moves below." not in game.texts
