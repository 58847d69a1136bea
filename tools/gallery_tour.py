"""The gallery's stops at the Tour's pages, and the runs that they and the tests stand on."""

from collections.abc import Iterator
from datetime import date, timedelta

from game.modes.saved import mark_as_last
from game.modes.tour import Origin, Tour, load_plan
from game.modes.tour.progress import Progress
from game.modes.tour.scores import EARLIER_BOARD, HighScores, Score
from game.rules import CHIP, Move
from game.rules.table_rules import Ending
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.credit import limit_to_credit
from game.rules.tour.items import Item, Kind
from game.rules.tour.journal import BestHand, Moment, Purchase
from game.rules.tour.judge import Showing
from game.rules.tour.plan import MOST_SLOTS, SLOTS
from game.rules.tour.run import Place, Run
from game.rules.tour.run import Visit as BarVisit
from game.rules.tour.setup import Setup, challenge, daily, daily_seed
from game.rules.tricks import Trick
from game.screens.desktop import Desktop
from game.screens.tour.bar.screen import BarScene
from game.screens.tour.doors import Doors
from tools.driver import Driver

Visit = Iterator[tuple[str, Driver]]


def run_after(dealers: int, chips: int = 2_000, seed: int = 7, start: Setup | None = None) -> Run:
    """At the bar or the summit after so many dealers, or at the first doors."""
    plan = load_plan()
    run = Run.new(plan, start or Setup(seed, next(iter(plan.guests))))
    for _dealer in range(dealers):
        seat(run)
        while run.place is Place.TABLE:
            run.score += run.bank
            run.bank = 0
            run.break_bank()
    run.chips, run.pockets = chips * CHIP, []
    return run


def seat(run: Run) -> None:
    """On to the next table."""
    if run.place is Place.SUMMIT:
        run.leave_summit(go_on=True)
    if run.place is Place.BAR:
        run.leave_bar()
    if run.place is Place.DOORS:
        run.open_door(0)


def fill_slots(run: Run, slots: int = SLOTS) -> Run:
    """With charms that are not on this bar's shelf."""
    shelved = {item.name for item in run.visit.shelf}
    charms = [charm for charm in run.plan.charms if charm not in shelved][::7][:slots]
    run.build = run.build._replace(charms=tuple(Held(charm, 60) for charm in charms), slots=slots)
    return run


def restocked(run: Run, gift: str = "") -> Run:
    """With the shelf that its build would have found, and the third door's charm if one is named."""
    run.visit = BarVisit(gift=Item(Kind.CHARM, gift) if gift else None)
    run.stock_shelf()
    return run


def built(run: Run, slots: int = SLOTS) -> Run:
    """With a full build, and a journal that has something in every part."""
    fill_slots(run, slots)
    run.build = run.build.gilded("7").gilded("7").gilded("A").with_cards({"7": 5, "5": -4})
    run.pockets, run.minutes = [Trick.LOOK_HOLE, Trick.CHAMPAGNE], 12
    journal = run.journal
    journal.best_hand, journal.skill, journal.luck = BestHand("7H 2C 7S 5D", 12_480), 186_000, -41_200
    journal.most_brilliant = Moment(Showing("7H 7S", "6D"), Move.HIT, Move.SPLIT, 34_000)
    journal.costliest = Moment(Showing("TH 6S", "KD", "AC"), Move.STAND, Move.SWAP_SECOND, 8_840)
    journal.purchases = [
        Purchase(Item(Kind.CHARM, "lucky-seven"), 60, 0.42),
        Purchase(Item(Kind.TURN, "T", "4"), 80, -0.03),
    ]
    run.note_build()
    return run


def ended(run: Run, ending: Ending) -> Run:
    """At the next table, with a third of its bank left, unless the Tour was cleared."""
    if ending is not Ending.CLEARED:
        seat(run)
        run.bank //= 3
    run.ending = ending
    run.minutes, run.chips = (
        run.minutes * (ending is not Ending.MIDNIGHT),
        run.chips * (ending is not Ending.BROKE),
    )
    return run


def resume(game: Driver, run: Run, origin: Origin = Origin.NEW) -> Tour:
    """Save the run, and go on with it from the title, until a press would count."""
    navigator, desktop = game.navigator, game.app.front_end
    assert isinstance(desktop, Desktop)
    tour = Tour(Tour.mode, run, navigator.store, navigator.coach, origin)
    tour.ending = run.ending
    tour.save()
    mark_as_last(navigator.store, tour.mode, tour.key)
    desktop.show_title()
    game.tap("return")
    game.wait(0.8)
    assert isinstance(game.game, Tour)
    return game.game


def go_on(game: Driver, button: str) -> None:
    """Click it, and wait for what follows until a press would count."""
    page = game.state.page
    game.click(button)
    game.until(lambda: game.state.page is not page and game.state.asking)
    game.wait(0.8)


def rest(game: Driver) -> None:
    """Until the bar has finished what it was asked, and all is solved."""
    bar = game.state.page
    assert isinstance(bar, BarScene)
    game.until(lambda: not (bar.busy or bar.solving) and bar.tour.edge is not None)
    game.wait(1)


def _scenes(game: Driver) -> Visit:
    resume(game, run_after(0, 250, daily_seed(date.today())), Origin.DAILY)
    yield "doors", game
    run = run_after(4, chips=420)
    run.build = run.build.gilded("7")
    resume(game, restocked(run, gift="dynamite"))
    rest(game)
    game.press("right")
    yield "bar", game
    game.press("right", "d")
    rest(game)
    yield "bar-appraisal", game
    game.click("shelf 0")
    rest(game)
    yield "bar-purchase", game
    resume(game, restocked(built(run_after(9, chips=123_456))))
    game.click("shelf 1", "charm 2")
    yield "bar-full", game
    for goods in "shelf 0", "shelf 8", "shelf 1":
        game.click(goods)
        rest(game)
    game.frame(game.mouse_events("leave")[0])
    yield "bar-six-charms", game
    resume(game, built(run_after(70, chips=10**11)))
    rest(game)
    yield "bar-endless", game
    resume(game, built(run_after(8), MOST_SLOTS))
    go_on(game, "leave")
    game.wait(1)
    yield "lift", game
    game.until(lambda: isinstance(game.state.page, Doors))
    game.press("right", "right")
    yield "doors-built", game
    game.press("escape")
    yield "pause-tour", game


def _endings(game: Driver) -> Visit:
    Progress.note_run(game.navigator.store, run := built(run_after(len(load_plan().banks))))
    run.journal.feats += list(load_plan().feats)[::7]
    resume(game, run)
    game.wait(1)
    yield "summit", game
    go_on(game, "stop")
    game.wait(0.9)
    yield "victory", game
    go_on(game, "onward")
    yield "initials", game
    go_on(game, "done")
    yield "summary-cleared", game
    resume(game, built(run_after(len(load_plan().banks), start=challenge(load_plan(), "rush-hour", 7))))
    go_on(game, "stop")
    go_on(game, "onward")
    yield "summary-challenge", game
    resume(game, ended(run_after(0), Ending.BROKE), Origin.REPLAY)
    game.wait(1)
    yield "out-of-chips", game
    go_on(game, "onward")
    yield "summary-bare", game
    resume(
        game,
        ended(built(run_after(5, start=daily(load_plan(), date.today())), MOST_SLOTS), Ending.MIDNIGHT),
        Origin.DAILY,
    )
    game.wait(1.2)
    yield "midnight", game
    go_on(game, "onward")
    go_on(game, "done")
    yield "summary", game
    run = ended(run_after(3), Ending.BROKE)
    limit_to_credit(run, 2)
    resume(game, run)
    game.wait(1)
    go_on(game, "onward")
    yield "continue-offer", game


def seasoned() -> Progress:
    """The progress of a player who is some way into every part of the collection."""
    plan, today = load_plan(), date.today()
    found = list(plan.charms)[::2]
    return Progress(
        ["stiff", "doubles", "chain", "tier-2", "challenge", "second-floor", "gilded"],
        found,
        [daily_seed(today)],
        guest_marks={"singer": 4, "gambler": 1},
        charm_marks={charm: 1 + place % 4 for place, charm in enumerate(found[::3])},
        challenges=["sevens-only", "hall-of-mirrors"],
        daily_results={
            str(daily_seed(today - timedelta(ago))): (dealers, 9_870 * dealers**2)
            for ago, dealers in ((0, 6), (1, 10), (4, 3))
        },
    )


def _starting(game: Driver) -> Visit:
    store = game.navigator.store
    seasoned().put(store)
    HighScores(store).unlock(5)
    HighScores(store, EARLIER_BOARD).add(Score("OLD", 48_200, 5, 0.97, "2026-03-01", 2, True))
    resume(game, run_after(3))
    game.press("escape")
    game.click("6")
    game.wait(0.4)
    yield "title-continue", game
    game.click("records")
    yield "records", game
    game.click("scores")
    yield "scores", game
    game.click("board")
    yield "scores-earlier", game
    game.click("back", "back", "challenges", "hall-of-mirrors")
    yield "challenges", game
    game.click("back", "daily")
    yield "daily", game
    game.click("back", "tour", "heiress", "tier 4")
    yield "start", game
    game.frame(game.mouse_events("detective")[0])
    yield "start-locked", game
    game.click("collection")
    for tab in ("charms", "guests", "feats"):
        game.click(tab)
        game.press("up")
        yield f"collection-{tab}", game
    game.click("back", "code")
    for letter in "4tq9xkm2a7hh01b":
        game.tap(letter)
    game.press("return")
    yield "code", game


def pages(game: Driver) -> Visit:
    for walk in _scenes, _endings, _starting:
        yield from walk(game)
