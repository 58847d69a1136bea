"""The summit, the endings, signing and the summary."""

from concurrent.futures import Future
from datetime import date

import pytest

from game.modes.tour import Origin, Tour, load_plan
from game.modes.tour.progress import Progress
from game.modes.tour.scores import BOARD, EARLIER_BOARD, HighScores
from game.rules import CHIP
from game.rules.table_rules import Ending
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.opponents import Opponent
from game.rules.tour.run import Place
from game.rules.tour.setup import challenge, daily, daily_seed
from game.screens.tour.bar.screen import BarScene
from game.screens.tour.doors import Doors
from game.screens.tour.results.endings import Defeat, Summit, Victory
from game.screens.tour.results.signing import SignScore
from game.screens.tour.results.summary import RunSummary, lesson
from game.store import Store
from game.words import day
from tests.device.virtual import Virtual
from tools.gallery_tour import built, ended, go_on, resume, run_after

ALL_BANKS = len(load_plan().banks)


def lost():
    return ended(built(run_after(3)), Ending.MIDNIGHT)


def reach_summary(game):
    while not isinstance(game.state.page, RunSummary):
        go_on(game, "done" if isinstance(game.state.page, SignScore) else "onward")


def test_going_on_from_the_summit_leads_to_a_bar(window):
    game = window()
    tour = resume(game, run_after(ALL_BANKS))
    assert isinstance(game.state.page, Summit)
    game.press("down", "space")
    game.until(lambda: isinstance(game.state.page, BarScene))
    assert tour.run.place is Place.BAR and not tour.ending


def test_a_pad_stops_at_the_summit_signs_and_starts_the_next_tier_at_the_doors(window):
    game = window()
    tour = resume(game, run_after(ALL_BANKS))
    with Virtual(game) as pad:
        pad.press("a")
        game.until(lambda: isinstance(game.state.page, Victory))
        game.settle()
        pad.press("a")
        game.settle()
        pad.press("up", "a", "a", "a", "a")
        game.until(lambda: isinstance(game.state.page, RunSummary))
        game.settle()
        assert "Next tier" in game.texts and "NEW MARKS AND UNLOCKS" in game.texts
        pad.press("a")
    (score,) = HighScores(tour.store).top()
    assert (score.initials, score.points, score.cleared) == ("BAA", tour.run.score, True)
    assert isinstance(game.state.page, Doors) and game.game.run.setup.tier == 2


@pytest.mark.parametrize(("ending", "title"), [(Ending.MIDNIGHT, "MIDNIGHT"), (Ending.BROKE, "OUT OF CHIPS")])
def test_a_defeat_shows_the_build_and_what_was_left_of_the_bank(window, ending, title):
    game = window()
    run = resume(game, ended(built(run_after(3)), ending)).run
    assert isinstance(game.state.page, Defeat) and title in game.texts
    assert f"{run.bank:,} of {run.full_bank:,} was still in the bank." in " ".join(game.texts)
    game.frame(game.mouse_events("charm 1")[0])
    assert run.plan.charms[run.build.charms[1].id].name in game.texts


@pytest.mark.parametrize(
    ("origin", "board"),
    [(Origin.NEW, BOARD), (Origin.DAILY, BOARD), (Origin.REPLAY, None)],
)
def test_the_origin_decides_the_board(window, origin, board):
    game = window()
    tour = resume(game, lost(), origin)
    reach_summary(game)
    assert [each for each in (BOARD, EARLIER_BOARD) if HighScores(tour.store, each).top()] == [board] * bool(
        board
    )
    assert tour.store.get(tour.slot) is None


def test_a_run_that_was_closed_unsigned_is_signed_later_and_once(window, monkeypatch):
    store = Store()
    game = window(store=store)
    resume(game, lost())
    go_on(game, "onward")
    game = window(store=store)
    game.click("tour")
    game.settle()
    go_on(game, "onward")
    saved = Future()
    monkeypatch.setattr(store, "commit", lambda: saved)
    game.press("z", "e", "d", "return", "return")
    assert isinstance(game.state.page, SignScore)
    saved.set_result(None)
    game.until(lambda: isinstance(game.state.page, RunSummary))
    assert [score.initials for score in HighScores(store).top()] == ["ZED"]


def test_the_summary_tells_the_run_and_one_key_starts_another(window):
    game = window()
    run = resume(game, lost()).run
    reach_summary(game)
    shown = " ".join(game.texts)
    for fact in (
        "12,480 from the bank",
        "Hit, where the book says Split. It was worth 340 more.",
        "Stand, where Swap the 6 was worth 88 more.",
        "Best: Lucky Seven +42% edge for 60 chips",
        "−3.0% edge for 80 chips",
        "+1,860 from your moves −412 from the cards",
        run.setup.code(run.plan),
    ):
        assert fact in shown
    assert game.texts.count("Esc") == 1  # on Leave, and not on the menu as well
    run.journal.purchases = []
    assert "You bought nothing." in game.texts
    game.press("space")
    assert isinstance(game.state.page, Doors) and game.game.run.score == 0


def test_one_mistake_in_many_moves_is_never_shown_as_100_percent(window):
    game = window()
    tour = resume(game, lost())
    reach_summary(game)
    tour.tally.moves, tour.tally.good_moves = 400, 399
    assert "99%" in game.texts and "100%" not in game.texts
    tour.run.journal.costliest = None  # The last minute's mistakes cost no chips.
    assert "Not a single one." not in game.texts


def test_the_next_goal_names_its_rewards_but_none_that_the_run_held(window):
    game, plan, run = window(), load_plan(), lost()
    feat = plan.feats["stiff"]
    held, other = (plan.charms[charm] for charm in feat.charms)
    run.build = run.build._replace(charms=(Held(held.id, 1),))
    run.journal.figures[feat.figure] = feat.at_least - 1
    resume(game, run)
    reach_summary(game)
    shown = " ".join(game.texts)
    assert feat.text in shown and other.name in shown and held.name not in shown


def test_a_player_with_every_feat_is_pointed_to_a_challenge_and_then_to_a_mark(window):
    game, plan = window(), load_plan()
    for cleared, goal in (
        ([], "Clear the challenge Sevens Only."),
        (plan.challenges, "Clear tier 1 with this guest"),
    ):
        Progress(list(plan.feats), challenges=list(cleared)).put(game.navigator.store)
        resume(game, lost())
        reach_summary(game)
        assert goal in " ".join(game.texts)


def test_only_a_raised_mark_is_new(window):
    game, run = window(), built(run_after(ALL_BANKS))
    old, *others = run.build.charm_ids
    Progress(guest_marks={run.setup.guest: 2}, charm_marks={old: 1}).put(game.navigator.store)
    tour = resume(game, run)
    Progress.note_run(tour.store, tour.run)
    tour.save()
    journal = Tour.load(Tour.mode, tour.store, tour.coach).run.journal
    assert (journal.marked_guest, journal.marked_charms) == (False, others)
    assert journal.feats == Progress.load(tour.store).feats != []


@pytest.mark.parametrize(
    ("ending", "following"), [(Ending.CLEARED, "sevens-only"), (Ending.BROKE, "stalemate")]
)
def test_a_challenge_has_no_board_and_leads_to_a_challenge(window, ending, following):
    game, cleared = window(), ending is Ending.CLEARED
    run = ended(run_after(ALL_BANKS if cleared else 2, start=challenge(load_plan(), "stalemate", 7)), ending)
    Progress.note_run(game.navigator.store, run)
    resume(game, run)
    go_on(game, "onward")
    assert "CHALLENGE: STALEMATE" in game.texts and not {"High scores", "Next tier"} & set(game.texts)
    assert ("Next challenge" in game.texts) == cleared
    game.click("again")
    assert game.game.run.setup.challenge == following


def test_a_daily_runs_summary_names_its_twist(window):
    game, plan = window(), load_plan()
    start = daily(plan, date.today())
    resume(game, ended(run_after(1, start=start), Ending.BROKE), Origin.DAILY)
    reach_summary(game)
    assert any(plan.twists[start.challenge].name.upper() in text for text in game.texts)


@pytest.mark.parametrize("origin", [Origin.NEW, Origin.DAILY, Origin.REPLAY])
def test_a_daily_run_says_so_at_the_doors_and_in_the_summary(window, origin):
    game, today, is_daily = window(), date.today(), origin is not Origin.NEW
    seed, name = daily_seed(today) if is_daily else 7, f"Daily run of {day(today)}".upper()
    resume(game, run_after(0, seed=seed), origin)
    assert (name in game.texts) == is_daily
    resume(game, ended(run_after(3, seed=seed), Ending.MIDNIGHT), origin)
    reach_summary(game)
    assert (name in game.texts) == is_daily


def test_a_defeat_shows_the_players_own_shoe_and_not_the_dealers(window):
    game, run = window(), lost()
    run.opponent = Opponent("rabbit", tuple(run.plan.dealers["rabbit"].rules))
    own, dealt = sum(run.build.cards(run.plan)), sum(run.build.cards(run.plan, run.rule))
    resume(game, run)
    assert str(own) in game.texts and str(dealt) not in game.texts


def test_each_kind_of_loss_has_its_own_lesson(window):
    tour = resume(window(), lost())
    run, tally = tour.run, tour.tally
    run.chips = run.journal.luck = 0
    assert "outgrew" in lesson(tour)
    run.journal.luck = -(10**6) * CHIP
    assert "unkind" in lesson(tour)
    run.chips = 10**6 * CHIP
    assert "1,000,000 chips" in lesson(tour)
    tour.ending = Ending.BROKE
    assert "Smaller bets" in lesson(tour)
    tally.moves, tally.good_moves = 20, 11
    assert "9 of 20" in lesson(tour)
    run.journal.purchases = []
    assert "bought nothing" in lesson(tour)
