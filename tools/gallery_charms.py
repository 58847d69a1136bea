"""The gallery's stops at what charms and guests do at the Tour's table and bar."""

from collections.abc import Callable, Iterator

from game.modes.tour import Tour, load_plan
from game.modes.tour.progress import Progress
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.plan import SLOTS
from game.rules.tour.run import Run
from game.rules.tour.setup import Setup
from tools.driver import Driver
from tools.gallery_stage import sit
from tools.gallery_tour import rest, resume, run_after

Visit = Iterator[tuple[str, Driver]]
LINKED = "mask", "looking-glass", "lucky-seven", "piggy-bank", "house-of-cards", "domino", "conch"
SEVEN_WINS, BUSTS, LOSES_BY_ONE = "7S TH KH 6C 2D TD", "KS TH 6H 9C 2D QD", "KS TH 8H 9C 2D"


def hold(run: Run, *charms: str, stored: int = 0) -> Run:
    held = tuple(Held(charm, 60, min(stored, run.plan.charms[charm].most)) for charm in charms)
    run.build = run.build._replace(charms=held, slots=max(SLOTS, len(held)))
    return run


def holding(*charms: str, stored: int = 0, guest: str = "", challenge: str = "") -> Callable[[Tour], None]:
    """With these charms, at a bank that no round breaks."""

    def change(tour: Tour) -> None:
        run = hold(tour.run, *charms, stored=stored)
        run.setup = run.setup._replace(guest=guest or run.setup.guest, challenge=challenge)
        run.plan = load_plan().under(run.setup.guest, run.setup.tier, challenge)
        run.bank = run.full_bank = 10**6

    return change


def _acting(game: Driver) -> Visit:
    hud = sit(game, SEVEN_WINS, holding(*LINKED, stored=1, challenge="sevens-only"))
    yield "charms-linked", game
    game.press("d", "right", "d", "right")
    yield "charms-moving", game
    game.press("escape")
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.rail.lit_threads)
    yield "charms-copying", game
    hud = sit(game, BUSTS, holding("piggy-bank", "blowtorch", "crucible", "padlock"))
    game.play("space")
    game.tap("h")
    game.until(lambda: len(hud.deeds) > 1)
    game.wait(0.15)
    yield "charms-burning", game
    hud = sit(game, LOSES_BY_ONE, holding("tape-measure", "looking-glass"))
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.rail.lit_threads)
    yield "charms-saving", game


def _guests(game: Driver) -> Visit:
    sit(game, "KS 6H 5H 9C 2D 4S 8D", holding("scissors", "rain-barrel", stored=1, guest="twins"))
    game.play("space")
    yield "guest-twins", game
    sit(
        game,
        "6S 6H 5H 9C 4S",
        holding("marked-card", "free-lunch", "white-flag", guest="colonel"),
    )
    game.play("space")
    yield "guest-colonel", game
    sit(game, "6S 6H 5H 9C 4S 2D", holding("periscope"))
    game.play("space")
    yield "charms-periscope", game
    setup = Setup(7, "colonel", len(load_plan().tiers), challenge="butterfingers")
    resume(game, Run.new(load_plan(), setup))
    yield "challenge-doors", game
    game.press("escape")
    yield "challenge-rules", game


def _bar(game: Driver) -> Visit:
    Progress(charm_marks={"abacus": 3, "mask": 8}).put(game.navigator.store)
    run = hold(run_after(4), *LINKED, stored=1)
    run.visit.shelf[0] = Item(Kind.CHARM, "abacus")
    run.visit.shelf[1] = Item(Kind.CHARM, "carbon-paper")
    resume(game, run)
    rest(game)
    yield "bar-order-tip", game
    game.wait(4)
    game.press("right", "right")
    yield "bar-long-text", game
    game.click("reorder", "charm 3")
    yield "bar-moving", game


def walk(game: Driver) -> Visit:
    for part in (_acting, _guests, _bar):
        yield from part(game)
