"""`text --tour`."""

from contextlib import closing
from datetime import date

import pytest

from game.modes.tour import Origin, Tour
from game.modes.tour.progress import Progress
from game.modes.tour.scores import HighScores
from game.rules import CHIP
from game.rules.tour import setup
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Eaten, Held
from game.rules.tour.journal import Journal
from game.rules.tour.run import Place
from game.rules.tricks import Trick
from game.store import Store
from game.words import day
from tests.modes.damage import released
from tests.rules.dealing import spades
from tests.tour.playing import COACH, PLAN, SETUP, at_table

# The first card, the up card, the second card, the hole card and the sleeve's card.
WIN = "T 9 T 8 2"
FIRST = round(PLAN.tuning.first_multiplier)


@pytest.fixture
def tour(command):
    def tour(answers, *flags):
        """`answers` are separated by slashes."""
        ran = command("text", "--tour", *flags, typed=answers.replace("/", "\n") + "\nq\n")
        assert (ran.status, ran.err) == (0, "")
        return ran.out

    return tour


@pytest.fixture
def save(tmp_path):
    def save(*charms, cards="", **state):
        with closing(Store.open(tmp_path)) as store:
            run = at_table(*charms, store=store, **state)
            run.shoe.stack(spades(cards))
            run.save()

    return save


@pytest.fixture
def saved(tmp_path):
    return lambda: Tour.load(Tour.mode, Store.read_only(tmp_path), COACH)


def assert_told(out, *lines):
    at = 0
    for line in lines:
        assert line in out[at:], out[at:]
        at = out.index(line, at)


def test_only_a_first_run_opens_with_the_aim_and_the_free_mistakes(tour):
    first, daily = tour(""), tour("new", "--daily")
    assert "Get closer to 21" in first and "mistakes are free" in first
    assert "Break each dealer's bank" in daily and "mistakes are free" not in daily


def test_a_new_run_goes_through_a_door_and_is_the_windows_run(tour, saved):
    out = tour("4/help/2")
    run = saved().run
    assert (run.place, run.opponent) == (Place.TABLE, run.doors[1])
    assert_told(
        out, run.setup.code(PLAN), "The floor's boss", "Door 2", "Valid answers", run.dealer.name, "is saved"
    )


def test_a_round_tells_its_verdict_its_take_and_the_bank(tour, save):
    save("statue", cards="T 7 6 9 6 T", bank=5000, score=12, minutes=9, journal=Journal(choices=5))
    out = tour("20/w/l/b/s")
    assert_told(
        out,
        "with 1,000 chips and a score of 12",
        f"Left in the bank: 5,000. Multiplier: {FIRST}. 9 minutes to midnight.",
        "Up your sleeve: 6 of spades.",
        "wins only if the dealer busts",
        "That includes: Statue.",
        "aces: 4, 2s: 4",
        "Bust if you hit",
        "says: Swap the 10.",
        "Verdict: ",
        "Statue: +",
        "from the bank.",
        "Chips: 1,020.",
        "8 minutes to midnight",
    )


def test_a_swap_is_one_answer_and_a_mistake_gives_its_reason(tour, save):
    save(cards="T 9 6 8 K")
    assert_told(
        tour("20/x/s"), "Swap the 6 for 20 (x)", "You give up 6 of spades.", "Total 20.", "You win 20"
    )
    save(cards="T 9 6 8 K")
    assert_told(tour("20/s"), "Verdict: Mistake. Swap the 6 was better, by", "It makes 20")


def test_a_boss_s_next_bank_tells_its_rule_and_its_victims(tour, save):
    save("pearls", dealer="fox", rule=("pickpocket", "hostage"), cards="T 9 T 8", bank=1)
    out = tour("20/s/c")
    assert_told(out, "Bank 1 of 2.", "no card up your sleeve", "The bank is broken!", "The Fox says")
    assert_told(out, "Bank 2 of 2.", "Held hostage: String of Pearls.", "A double adds one plain bet")


def test_a_hint_says_its_cost_first_and_outlasts_quitting(tour, save, saved):
    save(cards=WIN)
    out = tour("20/?/n")
    assert "cannot raise the multiplier" in out and "Hint:" not in out and not saved().aided
    assert_told(tour("?/y"), "Resuming your round", "Hint: Stand.", "The judge counts", "Stand gains")
    assert f"Verdict: Good move. Multiplier: {FIRST}." in tour("s")


def test_tricks_say_what_they_show(tour, save):
    save(cards="T 9 6 8 2 K 4 5", pockets=[Trick.BURN, Trick.SWAP])
    out = tour("20/1/1")
    assert_told(out, "Matchbook (1)", "You burn king of spades.", "The next card is 4 of spades.")
    assert_told(out, "You give up 6 of spades.", "Your hand: 10 of spades, 4 of spades. Total 14.")
    save("x-ray-specs", cards=WIN, pockets=[Trick.LOOK_HOLE, Trick.STOPWATCH], minutes=9)
    assert_told(tour("20/1/2"), "no card that you have not seen", "Stopwatch.", "11 minutes")


def test_the_last_minute_says_what_it_takes(tour, save):
    save(cards="T 6 9 T 2 9", minutes=1, bank=80 * FIRST)
    assert_told(
        tour("20/?"),
        "a take of 40, before the multiplier, breaks the bank",
        "Double breaks the bank with a chance of",
    )


def test_the_bar(tour, save, saved):
    save("pearls", cards=WIN, bank=1)
    out = tour("20/s/a8/a1/8/8/s 1/s1//r/g")
    assert_told(
        out,
        "The bank is broken!",
        "You are at the bar.",
        "Number 8",
        "The barkeeper says",
        "one thing a visit",
        "Bought for",
        "Your edge goes from",
    )
    assert_told(
        out,
        "You have bought that.",
        "Sold for 25: String of Pearls.",
        "Valid answers",
        "Your dealer: The Moth",
    )
    run = saved().run
    assert (run.build.charms, sum(run.build.gilding), run.table) == ((), 1, 1)


def test_the_summit_the_summary_and_initials_that_can_wait(tour, save, saved, tmp_path):
    save("pearls", cards=WIN, bank=1, table=len(PLAN.banks) - 1)
    out = tour("/s/n/ab")
    assert_told(out, "Feat done: Going Up", "Go on until", "The run is over.", "Best hand", "Tier 2 is open.")
    assert_told(
        out,
        "New marks for tier 1: The Singer, String of Pearls.",
        "Next to chase",
        "Your initials",
        "Type three",
        "is saved",
    )
    assert "Number 1: AB1" in tour("ab1")
    assert saved() is None and HighScores(Store.read_only(tmp_path)).top()[0].cleared


def test_a_replay_asks_for_no_initials(tour, save, saved):
    save(cards=WIN, minutes=1, origin=Origin.REPLAY)
    out = tour("20/s")
    assert "earns no high score" in out and "initials" not in out and saved() is None


@pytest.mark.parametrize(
    "flags",
    [
        ("--tier", 1),
        ("--guest", "singer"),
        ("--daily",),
        ("--challenge", "stalemate"),
        ("--code", SETUP.code(PLAN)),
    ],
)
def test_only_the_word_new_gives_up_a_saved_run(tour, save, saved, tmp_path, flags):
    save(score=77)
    for answers in "y", "":
        assert "a score of 77" in tour(answers, *flags)
        assert saved().run.score == 77 and not Progress.load(Store.read_only(tmp_path)).has_tried(
            date.today()
        )
    tour("new", *flags)
    assert (saved().run.score, saved().run.place) == (0, Place.DOORS)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--tour --tier 2", "tier 2 is locked; clear tier 1"),
        ("--tour --guest boxer", "boxer is locked. Next step: Beat all ten dealers. Last step"),
        ("--tour --guest nobody", "no such guest: 'nobody'; the guests are singer"),
        ("--tour --code 123", "typing mistake"),
        ("--tour --daily --tier 1", "--tier does not go with --daily"),
        ("--tour --daily --code 1", "--code does not go with --daily"),
        ("--tour --table strip", "--table does not go with --tour"),
        ("--daily", "--daily needs --tour"),
        ("--challenge stalemate", "--challenge needs --tour"),
        ("--tour --challenge x", f"no such challenge: 'x'; the challenges are {', '.join(PLAN.challenges)}"),
        ("--tour --challenge stalemate --daily", "--daily does not go with --challenge"),
        ("--tour --challenge stalemate --code 1", "--code does not go with --challenge"),
        ("--tour --challenge stalemate --guest singer", "--guest does not go with --challenge"),
        ("--tour --challenge stalemate --tier 1", "--tier does not go with --challenge"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_run(command, save, saved, flags, cause):
    save(chips=77 * CHIP)
    ran = command("text", *flags.split(), typed="new\n")
    assert (ran.status, ran.out) == (2, "") and cause in ran.err
    assert saved().bankroll == 77 * CHIP


def test_a_seeded_or_stacked_run_repeats_and_saves_nothing(tour, tmp_path):
    flags = "--seed", 4, "--cards", "TS 9S TH 8S", "--guest", "The Boxer", "--tier", 3
    out = tour("1//s", *flags)
    assert out == tour("1//s", *flags) and list(tmp_path.iterdir()) == []
    assert_told(out, "nothing is saved", "The Boxer. Tier 3", "Your hand: 10 of spades, 10 of hearts.")


@pytest.mark.parametrize(
    ("name", "answers"), [("tour-hand", "w/?/y/h/s"), ("tour-offer", "1/g/1"), ("tour-ended", "abc")]
)
def test_a_run_of_the_first_release_plays_on(tour, tmp_path, saved, name, answers):
    with closing(Store.open(tmp_path)) as store:
        store.put("game:tour", released(name)["game:tour"])
    tour(answers)
    assert name == "tour-ended" or (saved().round, saved().run.place) == (None, Place.TABLE)
    assert (saved() is None) == (name == "tour-ended")


def test_charms_are_listed_with_stores_links_meals_and_the_judges_note(tour, save):
    snake = Held("snake", 1, eaten=(Eaten("pearls", 0, 1),))
    save(build=Build(charms=(Held("looking-glass", 1), Held("piggy-bank", 1, 1), snake)))
    assert_told(
        tour("c"),
        "fill 3 of 5 slots",
        "Charm 1, Looking Glass",
        "It is linked to: Piggy Bank (slot 2).",
        "The judge credits a move with +1 bet",
        "It stands at +",
        "It has eaten: String of Pearls.",
    )


@pytest.mark.parametrize("place", [Place.TABLE, Place.BAR, Place.DOORS])
@pytest.mark.parametrize("typed", ["o 3 1", "O3,1", "o/3 to 1", "o 4 1/o//o 0/o 3 1"])
def test_charms_are_reordered_wherever_no_round_is_open(tour, save, saved, place, typed):
    save("pearls", "statue", "ace-pin", place=place)
    assert_told(tour(typed), "To reorder your charms, type o.", "The order: Ace Pin (slot 1)")
    assert saved().run.build.charm_ids == ["ace-pin", "pearls", "statue"]


def test_the_bar_shows_marks_and_sells_by_the_new_order(tour, save, saved, tmp_path):
    save("pearls", "statue", place=Place.BAR)
    with closing(Store.open(tmp_path)) as store:
        Progress(charm_marks={"statue": 3}).put(store)
        store.commit()
    assert_told(
        tour("o 2 1/help/s1"), "Your mark: tier 3 cleared.", "The order", "(a", "Sell Statue", "(s1)", "Sold"
    )
    assert saved().run.build.charm_ids == ["pearls"]


def test_a_take_is_told_in_order_with_its_links_and_then_the_acts(tour, save):
    save("looking-glass", "ace-pin", "domino", "piggy-bank", cards="A 9 9 8 2 T 9 6 8 2 T")
    assert_told(
        tour("20/s/20/h"),
        "Bust if you hit: 0%. A win takes",
        "wins a plain take of 20.",
        "Looking Glass, copying Ace Pin: +",
        "Ace Pin: +",
        ", following ",
        "from the bank.",
        "You lose 20.",
        "Piggy Bank rises to",
    )


@pytest.mark.parametrize(
    ("charm", "cards", "move", "lines"),
    [
        (
            "tape-measure",
            "T T 8 9 2",
            "s",
            ["would lose, but is saved by: Tape Measure.", "Your bet comes back."],
        ),
        ("white-flag", "T T 6 9 2", "r", ["Surrender (r)", "You lose 10.", "White Flag rises"]),
        ("free-lunch", "6 T 5 9 2 9", "d", ["Free double (d)", "for free"]),
        ("coupon", "8 T 8 9 2 9", "p", ["Free split (p)", "the house stakes the new hand"]),
        (
            "periscope",
            "T T 6 9 2 5",
            "h",
            ["The next card is 5 of spades.", "hit: 0%", "You draw 5 of spades."],
        ),
        ("marked-card", "T T 6 9", "x", ["Up your sleeve: 7 of hearts.", "Total 17."]),
    ],
)
def test_a_charm_that_breaks_a_rule_is_told(tour, save, charm, cards, move, lines):
    save(charm, cards=cards)
    assert_told(tour(f"20/{move}"), *lines)


@pytest.mark.parametrize(
    ("guest", "lines"),
    [
        ("twins", ["for the first hand: 2", "Your two cards start a hand each.", "Hand 2: 6 of spades"]),
        ("colonel", ["Your move: Hit (h), Double", "does not stand on so little"]),
        ("collector", ["Total 16.\nBust if you hit"]),
    ],
)
def test_a_guests_rule_is_told_and_played(tour, guest, lines):
    cards = "TS 9S 6S 8S 2S 9H 9D"
    out = tour("rules/2//s", "--guest", guest, "--tier", 8, "--seed", 3, "--cards", cards)
    rules = [PLAN.guests[guest].text, *(tier.text for tier in PLAN.tiers[1:])]
    assert_told(out, *rules, "Which door", *rules, *lines)
    assert ("card up your sleeve" in out) == (guest != "collector")


@pytest.mark.parametrize("name", ["rush-hour", "RUSH HOUR", " Rush_Hour "])
def test_a_challenge_is_started_by_its_id_or_its_name(tour, saved, name):
    challenge = PLAN.challenges["rush-hour"]
    assert f"The challenge, {challenge.name}: {challenge.text}" in tour("", "--challenge", name)
    assert (saved().run.challenge, saved().run.setup.guest) == (challenge, challenge.guest)


def test_a_name_may_be_in_any_language(tour):
    assert "Guest: The Heiress." in tour("", "--seed", 1, "--guest", "die erbin")


def test_a_cleared_challenge_unlocks_but_has_no_board_and_no_next_tier(tour, save):
    last = len(PLAN.banks) - 1
    save(cards=WIN, bank=1, table=last, setup=setup.challenge(PLAN, "stalemate", 1))
    out = tour("/s/n")
    assert_told(out, "Feat done: Dared", "Challenges cleared: 1 of", "Next to chase: Clear three challenges.")
    assert "initials" not in out and "Tier 2" not in out


class SetDate(date):
    """The date picks the daily run's guest and twist, and so what stacked cards and typed moves come to."""

    @classmethod
    def today(cls):
        return date(2026, 12, 31)


def test_the_daily_run_tells_its_date_its_twist_and_the_result_that_counts(tour, save, monkeypatch):
    for module in "game.cli.tour.start", "game.modes.tour.daily":
        monkeypatch.setattr(f"{module}.date", SetDate)
    today = setup.daily(PLAN, SetDate.today())
    assert "your first try" in tour("", "--daily")
    save(cards="T T 8 T 2", minutes=1, table=2, score=345, setup=today, origin=Origin.DAILY)
    result = "Your result: 2 of 10 dealers, and a score of 345."
    assert result in tour("20/s/abc")
    assert_told(
        tour("", "--daily"), day(SetDate.today()), result, "a replay", PLAN.twists[today.challenge].text
    )
