"""The start page, codes, the collection, the boards and the pause page."""

from datetime import date

import pytest

from game.modes.tour import Origin, Tour, load_plan
from game.modes.tour.progress import Progress
from game.modes.tour.scores import EARLIER_BOARD, HighScores, Score
from game.rules import Bet, Move, parse_cards
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.judge import VerdictKind
from game.rules.tour.setup import Setup, daily
from game.screens.tour.menus.start import StartPage
from game.store import Store
from game.words import day
from game.words.tour import charm_text, rule_text
from tests.device.virtual import Virtual
from tools.gallery_tour import built, resume, run_after, seasoned, seat

PLAN = load_plan()
SHARED = Setup(123_456, "boxer", 3)
CODE = SHARED.code(PLAN).replace("-", "")
FIRST_RELEASES_CODE = "4TQ9XKM2H"


def reads(game):
    return " ".join(game.texts)


@pytest.fixture
def starting(window):
    """A player who has found one charm, and opened one guest and one tier."""
    store = Store()
    Progress(["second-floor"], ["pearls"]).put(store)
    HighScores(store).unlock(2)
    game = window(store=store)
    game.click("tour")
    assert isinstance(game.navigator.screen, StartPage)
    return game


def leave_the_table(game):
    game.press("escape")
    game.click("Leave the table", "tour")


def test_a_guest_and_a_tier_are_chosen_and_remembered_and_locked_ones_say_why(starting):
    assert all(tier.text in reads(starting) for tier in PLAN.tiers)
    for guest in PLAN.guests.values():
        starting.click(guest.id)
        assert guest.text in reads(starting)
    assert f"Next step: {PLAN.feats['gilded'].text}" in reads(starting)
    starting.click("tier 2", "tier 3")
    assert "Clear tier 2 to open this one." in starting.texts
    starting.click("new")
    assert starting.game.run.setup[1:3] == ("gambler", 2)
    leave_the_table(starting)
    assert (starting.navigator.screen.guest, starting.navigator.screen.tier) == ("gambler", 2)


def test_a_run_in_progress_is_continued_and_never_lost_unasked(starting):
    starting.press("space")
    setup = starting.game.run.setup
    leave_the_table(starting)
    for way in ["new"], ["daily", "start"]:
        starting.click(*way)
        starting.press("space")  # Cancel
    starting.click("back", "continue")
    assert starting.game.run.setup == setup and not Progress.load(starting.navigator.store).has_tried(
        date.today()
    )


def test_only_the_first_daily_run_counts(starting):
    starting.click("daily")
    twist = PLAN.twists[daily(PLAN, date.today()).challenge]
    assert all(text in reads(starting) for text in (day(date.today()), twist.text, "no result today"))
    starting.click("start")
    assert (starting.game.run.setup, starting.game.origin) == (daily(PLAN, date.today()), Origin.DAILY)
    leave_the_table(starting)
    assert f"Daily run of {day(date.today())} · {twist.name}" in reads(starting)
    starting.click("daily", "continue")
    assert starting.game.origin is Origin.DAILY
    leave_the_table(starting)
    starting.click("daily", "start", "yes")
    assert starting.game.origin is Origin.REPLAY


def test_a_typed_code_says_when_it_is_mistyped(starting):
    starting.click("code")
    for letter in CODE[:-1] + ("1" if CODE[-1] == "0" else "0"):
        starting.tap(letter.lower())
    starting.press("return")
    assert "is not the code of a run" in reads(starting)
    starting.press("backspace", CODE[-1].lower(), "return")
    assert (starting.game.run.setup, starting.game.origin) == (SHARED, Origin.REPLAY)


def test_a_code_of_the_first_release_is_called_older(starting):
    starting.click("code", *(f"key {letter}" for letter in FIRST_RELEASES_CODE), "start")
    assert "was made for an older version of the Tour" in reads(starting)


def test_a_code_by_mouse_and_by_pad(starting):
    starting.click("code", *(f"key {letter}" for letter in CODE), "erase", "key 0")
    page = starting.navigator.screen
    with Virtual(starting) as pad:
        pad.press("b", "b")
        assert page.typed == CODE[:-2]
        page.focus = "key 0"
        pad.press("down", "right", "a")
    assert page.typed == CODE[:-2] + "9"
    starting.click("erase", *(f"key {letter}" for letter in CODE[-2:]), "start")
    assert starting.game.run.setup == SHARED


def test_the_collection_tells_found_from_unfound_and_locked(starting):
    feat = next(feat for feat in PLAN.feats.values() if feat.charms)
    starting.click("collection", "charm pearls")
    assert charm_text(PLAN.charms["pearls"]) in reads(starting)
    assert f"With a second copy: {charm_text(PLAN.charms['pearls'], Held('pearls', 0, level=2))}" in reads(
        starting
    )
    assert f"Charms  1 / {len(PLAN.charms)}" in starting.texts
    starting.click(f"charm {feat.charms[0]}")
    assert f"To unlock: {feat.text}" in reads(starting)
    starting.click("charm lucky-seven")
    assert "Not found yet" in starting.texts and "Lucky Seven" not in starting.texts
    starting.click("feats")
    for feat in PLAN.feats.values():
        starting.navigator.screen.focus = f"feat {feat.id}"
        assert feat.text in reads(starting)


@pytest.fixture
def returning(window):
    store = Store()
    seasoned().put(store)
    return window(store=store)


def test_the_collection_shows_marks_counts_and_the_next_step_of_a_chain(returning):
    progress, feats = seasoned(), PLAN.feats
    returning.click("tour", "collection", f"charm {next(iter(progress.charm_marks))}")
    assert "Your mark: tier 1 cleared." in reads(returning)
    assert f"Found: {len(progress.found)} of {len(PLAN.charms)}." in reads(returning)
    assert f"cleared tier: {len(progress.charm_marks)}." in reads(returning)
    returning.click("guests", "guest detective")
    assert f"Next step: {feats['clear'].text} Last step: {feats['detective'].text}" in reads(returning)


def test_the_daily_page_shows_the_result(returning):
    returning.click("daily")
    assert "Your result: 6 of 10 dealers, and a score of 355,320." in returning.texts


def test_each_challenge_tells_its_start_and_a_pad_starts_the_first_open_one(returning):
    returning.click("challenges")
    page = returning.navigator.screen
    for challenge in PLAN.challenges.values():
        page.focus = challenge.id
        told = (
            challenge.text,
            PLAN.guests[challenge.guest].text,
            *(PLAN.charms[each].name for each in challenge.charms),
        )
        assert all(text in reads(returning) for text in told)
    assert "Challenges cleared: 2 of 12." in reads(returning)
    returning.click("back", "challenges")
    with Virtual(returning) as pad:
        pad.press("a", "a")
    assert returning.game.run.setup.challenge == list(PLAN.challenges)[1]


def test_a_challenge_from_the_command_line_starts_at_once_or_asks_over_a_saved_run(window):
    store = Store()
    assert window(store=store, challenge="stalemate").game.run.setup.challenge == "stalemate"
    game = window(store=store, challenge="rush-hour")
    assert "will be lost" in reads(game)
    game.click("back")
    assert Tour.load(Tour.mode, store, game.navigator.coach).run.setup.challenge == "stalemate"
    game.click("start", "yes")
    assert game.game.run.setup.challenge == "rush-hour"


def test_earlier_scores_have_a_board_of_their_own_only_if_there_are_any(window):
    game = window()
    game.click("records", "scores")
    assert "Earlier scores" not in game.texts
    HighScores(game.navigator.store, EARLIER_BOARD).add(Score("OLD", 900, 2, 0.9, "2026-01-01", 1, False))
    game.click("back", "scores")
    assert "OLD" not in game.texts
    game.click("board")
    assert {"EARLIER SCORES", "OLD"} <= set(game.texts)


def test_the_pause_page_lists_the_whole_build_and_every_bank_to_come(window):
    game = window()
    run = built(run_after(2))
    seat(run)
    resume(game, run)
    game.press("escape")
    shown = reads(game)
    if "More" in shown:
        game.click("holdings")
        shown += reads(game)
    assert all(charm_text(PLAN.charms[held.id]) in shown for held in run.build.charms)
    assert all(PLAN.tricks[trick].text in shown for trick in run.pockets)
    banks = [(each, phase) for each in (run.opponent, run.boss) for phase in range(len(each.rules))]
    assert all(rule_text(PLAN, *bank) in shown for bank in banks)
    assert "5×0" in shown and run.setup.code(PLAN) in shown


def test_the_helps_example_is_a_brilliant_move(window):
    game = window()
    run = run_after(0)
    run.open_door(0)
    run.opponent, run.build = (
        run.opponent._replace(rules=("",)),
        run.build._replace(charms=(Held("pearls", 1),)),
    )
    tour = resume(game, run)
    tour.shoe.stack(parse_cards("2H 5C 4S 9D TC 6D"))
    tour.deal([Bet(tour.rules.min_bet)])
    tour.play(Move.HIT)
    ruling = tour.advice.result()
    assert (ruling.book, ruling.kind_of(Move.HIT)) == (Move.STAND, VerdictKind.BRILLIANT)


@pytest.mark.parametrize("size", [(800, 600), (720, 1280)])
def test_every_entry_of_the_menus_fits_its_panel(window, size):
    store = Store()
    Progress(["second-floor"], list(PLAN.charms)).put(store)
    game = window(store=store, size=size, language="de")
    for way in ["challenges"], ["back", "tour"], ["collection"], ["guests"], ["feats"]:
        game.click(*way)
        page = game.navigator.screen
        for button in page.buttons():
            page.focus = button.name
            assert game.texts and [each.text for each in game.stage.canvas.lettering if each.cut] == []
