"""The gallery's stops at the Tour's table."""

import random
from collections.abc import Callable, Iterator

from game.modes.tour import Tour
from game.rules import CHIP
from game.rules.tour.multiplier import CHOICES_A_BRILLIANT
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import MOST_SLOTS
from game.rules.tricks import Trick
from game.screens import showpieces
from game.screens.history import History
from game.screens.tour.hud import TourHud
from game.screens.tour.table.take import SIZES
from tools.driver import Driver

Visit = Iterator[tuple[str, Driver]]
SHARES = 0.05, 0.3, 0.95, 10  # of a bank, one for each size of win
OWL = "forfeit", "tax", "limit"
PLAIN_WIN = "KS TH QH 8C JD"  # It has no swap, and fires none of the showpiece's charms.


def sit(game: Driver, cards: str, change: Callable[[Tour], object] = lambda tour: None) -> TourHud:
    """At the showpiece's table, after a `change` to its run, with these cards to come."""
    tour = showpieces.tour_at_table(game.navigator, random.Random(1))
    change(tour)
    tour.rules, tour.bankroll = tour.run.rules, tour.run.chips
    tour.shuffle()
    showpieces.sit(game.navigator, tour, (), cards, ())
    game.wait(0.8)
    return hud_of(game)


def hud_of(game: Driver) -> TourHud:
    assert isinstance(game.context.hud, TourHud)
    return game.context.hud


def with_bank(share: float) -> Callable[[Tour], None]:
    """A bank of which a plain win, after one good move, takes about this share."""

    def change(tour: Tour) -> None:
        run = tour.run
        run.multiplier = 20
        used = tuple(held._replace(used=True) for held in run.build.charms)  # Or a split might grow one.
        run.build = run.build._replace(charms=used)
        for _ in range(8):  # The suggested bet follows the bank, so the two are brought to agree.
            run.bank = run.full_bank = round(tour.suggested_bet * (20 + run.tuning.easy_rise) / share)

    return change


def _take_hostages(tour: Tour) -> None:
    run = tour.run
    rules = ((d.id, name, rule) for d in run.plan.dealers.values() for name, rule in d.rules.items())
    dealer, name, _rule = max(rules, key=lambda found: found[2].effect.hostages)
    run.opponent = Opponent(dealer, (name,))
    run.build = run.build._replace(slots=MOST_SLOTS)
    for charm in "pearls", "ladder":
        run.build = run.build.with_charm(run.plan.charms[charm], 0)
    run.pockets = [Trick.LOOK_HOLE, Trick.BURN]
    run.score, run.bank, run.full_bank, run.multiplier = 9_876_543_210, 7_654_321, 22_000_000, 128
    run.chips = 1_234_567 * CHIP


def _wait_for_reason(game: Driver) -> None:
    """For the last move, and for the open choice."""
    tour = hud_of(game).tour
    for advice in filter(None, (tour.choices[-1].advice, tour.advice)):
        game.until(tour.reason(advice).done)


def _playing(game: Driver) -> Visit:
    hud = sit(game, "7S TH 2H 6C 4S 5D KD 3C")
    yield "tour-bet", game
    game.play("space")
    yield "tour-sleeve", game
    game.frame(game.mouse_events("swap-first")[0])
    game.until(lambda: game.state.explained(game.state.buttons()))
    yield "tour-sleeve-tip", game
    game.play("h")
    _wait_for_reason(game)
    yield "tour-hand", game
    game.press("t")
    yield "tour-hint-cost", game
    game.press("t")
    game.until(lambda: game.button("hit").note)
    _wait_for_reason(game)
    yield "tour-hint", game
    game.play("1")
    game.frame(game.mouse_events(f"charm {hud.rail.charms[0].id}")[0])
    yield "tour-tip", game
    game.tap("h")
    game.until(lambda: game.context.last_net is not None)
    _wait_for_reason(game)
    game.settle()
    yield "tour-mistake", game
    game.settle()
    game.navigator.push(History(game.navigator))
    yield "tour-history", game


def _crowded(game: Driver) -> Visit:
    sit(game, "8S AH 8H 6C 5S 2D 2C 2H 3S 4D", _take_hostages)
    game.play("space")
    yield "tour-six-charms", game
    game.play("p", "h", "h", "1", "2")
    yield "tour-crowded", game


def _winning(game: Driver) -> Visit:
    for share, size in zip(SHARES, SIZES, strict=True):
        hud = sit(game, PLAIN_WIN, with_bank(share))
        game.play("space")
        game.tap("s")
        game.until(lambda hud=hud: hud.take and hud.take.size)  # type: ignore[misc]
        game.wait(size.seconds / 2 + 0.1)
        yield f"tour-{size.sound}", game
    game.until(lambda: hud.spoils and hud.clock.minutes.target == hud.tour.run.minutes)
    game.wait(0.6)
    yield "tour-bank-broken", game


def _last_minute(game: Driver) -> Visit:
    def late(tour: Tour) -> None:
        with_bank(0.6)(tour)
        tour.run.minutes, tour.run.pockets = 1, [Trick.STOPWATCH]

    sit(game, "TS TH 6H 9C 4D", late)
    yield "tour-last-minute", game
    game.play("space")
    game.press("t")
    game.until(lambda: game.button("hit").note)
    yield "tour-last-hint", game


def _swapping(game: Driver) -> Visit:
    sit(game, "KS 9H 6D TC AH", with_bank(0.1))
    game.play("space")
    game.tap("x")
    game.until(lambda: game.context.effects.banner)
    game.wait(0.4)
    yield "tour-swap-blackjack", game


def at_boss(dealer: str, phase: int = 0, rules: tuple[str, ...] = ()) -> Callable[[Tour], None]:
    """At one of a boss's banks, which any win breaks. `rules` replace those that the run drew."""

    def change(tour: Tour) -> None:
        run = tour.run
        floor = next(index for index, floor in enumerate(run.plan.floors) if floor.boss == dealer)
        run.table = 2 * run.floors.index(floor) + 1
        run.opponent, run.phase = Opponent(dealer, rules or run.boss.rules), phase
        run.bank, run.full_bank = 1, run.bank_of(run.opponent, run.table, phase)
        run.chips = 20 * run.limits[0] * CHIP

    return change


def _bosses(game: Driver) -> Visit:
    hud = sit(game, PLAIN_WIN, at_boss("owl", rules=OWL))
    yield "tour-hostages", game
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.next_bank)
    game.wait(2.2)
    yield "tour-next-bank", game
    sit(game, "TS TH 6H 9C 4D", at_boss("owl", rules=("chimes", *OWL[1:])))
    game.play("space", "s")
    yield "tour-two-minutes", game
    hud = sit(game, "TS TH 8H 9C 4D", at_boss("panther", 1))
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.take)
    game.wait(0.9)
    yield "tour-refill", game


def _ready_for_a_find(tour: Tour) -> None:
    tour.run.journal.choices = CHOICES_A_BRILLIANT


def _brilliant(game: Driver) -> Visit:
    sit(game, "KS 6H 9H TC 7D 2D 9S", _ready_for_a_find)
    game.play("space")
    advice = game.game.advice
    assert advice
    game.click(advice.result().best)
    yield "tour-brilliant", game


def walk(game: Driver) -> Visit:
    for part in (_playing, _crowded, _winning, _last_minute, _swapping, _bosses, _brilliant):
        yield from part(game)
