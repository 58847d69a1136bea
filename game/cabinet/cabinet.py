"""A cabinet's credits, meters and the one game that a credit bought."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from game.analysis.coach import Coach
from game.cabinet.choices import ROUNDS
from game.cabinet.keys import SUFFIX
from game.cabinet.last_exit import Exit
from game.cabinet.takings import Day, Takings
from game.modes import calendar, saved
from game.modes.game import Game
from game.rules.credit import paid_rounds
from game.store import Pruning, Store
from game.store.document import Document

METERS = (
    "coins_in",
    "credits_bought",
    "service_credits",
    "credits_used",
    "credits_refunded",
    "continues",
    "games_started",
    "games_finished",
    "rounds",
    "game_seconds",
    "uptime_seconds",
    "recoveries",
    "takings_cents",
    "games_ended",
    "credits_cleared",
    "coins_cleared",
)
KEPT_ROUNDS = 10_000
_FAILURES_ALLOWED = 3


@dataclass
class Options(Document):
    """The options that the operator sets. Volumes, language and bindings are in the ordinary settings."""

    key = "operator"

    coins_per_credit: int = 0  # 0 is free play
    price_words: str = ""  # shown in place of "2 coins a game"
    coin_debounce_ms: int = 90
    modes: str = "both"  # or one mode's name
    tables_off: list[str] = field(default_factory=list)
    casino_rounds: int = 20
    tour_floors: int = 1  # how many floors a credit buys
    attract_sound: bool = False
    walk_away_seconds: int = 45
    initials_seconds: int = 30
    menu_seconds: int = 60
    layout: str = "cabinet"
    close_quits: bool = False
    blocked: list[str] = field(default_factory=list)
    venue: str = ""
    venue_line: str = ""
    coin_cents: int = 100  # a coin's value, in hundredths of the currency

    @classmethod
    def load(cls, store: Store) -> Self:
        options = super().load(store)
        if options.casino_rounds == 5:  # a format-1 save may hold 5, which is over in seconds
            options.casino_rounds = min(ROUNDS)
        return options


@dataclass
class Ledger(Document):
    key = "cabinet"

    credits: int = 0
    coins: int = 0  # towards the next credit
    lifetime: dict[str, float] = field(default_factory=dict)
    since_cleared: dict[str, float] = field(default_factory=dict)
    day: str = ""  # the date that `daily` counts
    daily: dict[str, float] = field(default_factory=dict)
    game: dict[str, Any] | None = None  # the game in play: key, price, people, seconds, failures
    running: bool = False  # if it is set at start-up, the cabinet was not shut down

    def coins_missing(self, credits: int, price: int) -> int:
        """Count the coins that must still go in before there are this many credits."""
        if not price or self.credits >= credits:
            return 0
        return max(1, (credits - self.credits) * price - self.coins)

    def count(self, meter: str, amount: float = 1) -> None:
        for meters in (self.lifetime, self.since_cleared, self.daily):
            meters[meter] = meters.get(meter, 0) + amount

    def readings(self, *, lifetime: bool) -> dict[str, int]:
        meters = self.lifetime if lifetime else self.since_cleared
        read = {meter: int(meters.get(meter, 0)) for meter in METERS}
        return {**read, "average_game_seconds": read["game_seconds"] // max(1, read["games_finished"])}

    def takings(self, store: Store) -> Takings:
        """Return the saved takings, with the day in progress added."""
        takings = Takings.load(store)
        if self.day:
            takings.add(self.day, self.daily)
        return takings

    def days(self, store: Store) -> list[Day]:
        return self.takings(store).by_day()


class Cabinet:
    """Keeps the credits and meters. Each change is committed at once, with the game that it buys."""

    def __init__(self, store: Store, coach: Coach, last_exit: Exit = Exit.UNKNOWN) -> None:
        self.store = store
        self.coach = coach
        self.options = Options.load(store)
        self.ledger = Ledger.load(store)
        self.calendar = calendar.Calendar.load(store)
        store.pruning = Pruning(SUFFIX, KEPT_ROUNDS)
        self._turn_day()
        if self.ledger.running and last_exit is not Exit.STOPPED:
            self.ledger.count("recoveries")
        self.ledger.running = True
        self.save()
        if last_exit is Exit.CRASHED:
            self._count_failure()
            self.ledger.put(store)
            store.commit().result()  # the game may crash again as soon as it is shown

    def save(self) -> None:
        self.ledger.save(self.store)

    def _turn_day(self) -> None:
        """Move the day's meters into the takings, once the clock shows a different day."""
        ledger, today = self.ledger, self.calendar.today().isoformat()
        if ledger.day != today:
            ledger.takings(self.store).put(self.store)
            ledger.day, ledger.daily = today, {}
            self.save()

    def shut_down(self) -> None:
        self.ledger.running = False
        self.save()

    @property
    def price(self) -> int:
        """The price of a game, in coins. A new price waits until the game in play is over."""
        return int(self.ledger.game["price"]) if self.ledger.game else self.options.coins_per_credit

    @property
    def credit_price(self) -> int:
        """The coins that buy one credit. During a free game, it is the next game's price."""
        return self.price or self.options.coins_per_credit

    @property
    def out_of_order(self) -> bool:
        return bool(self.options.coins_per_credit) and self.store.failing

    def insert_coin(self) -> None:
        """Count a coin. In free play it buys nothing, or a coin button could store up credits for later."""
        self._turn_day()
        self.ledger.count("coins_in")
        self.ledger.count("takings_cents", self.options.coin_cents)
        self.ledger.coins += bool(self.credit_price)
        self.buy_credits()
        self.save()

    def buy_credits(self) -> None:
        """Turn the waiting coins into credits. A lower price may have made them enough."""
        ledger, price = self.ledger, self.credit_price
        if price and ledger.coins >= price:
            bought, ledger.coins = divmod(ledger.coins, price)
            ledger.credits += bought
            ledger.count("credits_bought", bought)
            self.save()

    def add_service_credit(self) -> None:
        self.ledger.credits += 1
        self.ledger.count("service_credits")
        self.save()

    def clear_meters(self) -> None:
        takings, time = Takings.load(self.store), calendar.now().isoformat(timespec="seconds")
        takings.clearings.append((self.ledger.day, time, self.ledger.readings(lifetime=False)))
        takings.put(self.store)
        self.ledger.since_cleared = {}
        self.save()

    def clear_credits(self) -> None:
        """Remove all credits, and the coins that count towards the next one."""
        self.ledger.count("credits_cleared", self.ledger.credits)
        self.ledger.count("coins_cleared", self.ledger.coins)
        self.ledger.credits = self.ledger.coins = 0
        self.save()

    def end_game(self) -> None:
        """End the game in play for the operator. Its credit is not given back."""
        if self.ledger.game:
            self.ledger.count("games_ended")
            self.finish()

    def pass_time(self, seconds: float, *, playing: bool) -> None:
        self._turn_day()
        self.ledger.count("uptime_seconds", seconds)
        if playing and self.ledger.game:
            self.ledger.game["seconds"] += seconds

    def start(self, game: Game) -> Game:
        """Take a credit from each person, for a new game that is not saved yet."""
        self._charge(game.key, game.people)
        game.save()
        return self._meter(game)

    def _charge(self, key: str, people: int) -> None:
        price = self.options.coins_per_credit
        assert self.ledger.game is None and (self.ledger.credits >= people or not price)
        if price:
            self.ledger.credits -= people
            self.ledger.count("credits_used", people)
        self.ledger.count("games_started")
        self.ledger.game = {"key": key, "price": price, "people": people, "seconds": 0, "failures": 0}
        self.ledger.put(self.store)

    def charge_continue(self) -> None:
        """Take one credit. It is committed with the game's next save, so a crash loses neither."""
        assert self.ledger.game and self.ledger.credits
        self.ledger.credits -= 1
        self.ledger.count("credits_used")
        self.ledger.count("continues")
        self.ledger.put(self.store)

    def _meter(self, game: Game) -> Game:
        def close_round() -> None:
            self.ledger.count("rounds")
            if in_play := self.ledger.game:
                in_play["failures"] = 0
                if in_play["price"]:
                    game.round_limit = paid_rounds(game.round_limit, game.tally.rounds, in_play["seconds"])
            self.ledger.put(self.store)

        game.on_round_closed = close_round
        game.on_forgotten = self.finish  # or after a power cut it would look lost, and be refunded
        return game

    def resume(self, modes: Mapping[str, type[Game]]) -> Game | None:
        """Load the game that was in play, under the rules that it began with. A lost game is refunded."""
        in_play = self.ledger.game
        if in_play is None:
            return None
        found = saved.overview(self.store, in_play["key"], modes)
        if game := found and modes[found.mode].load(in_play["key"], self.store, self.coach):
            return self._meter(game)
        self._set_aside(in_play)
        return None

    def finish(self) -> None:
        """Add the game in play to the meters, and delete it so that the next player finds nothing of it."""
        if game := self.ledger.game:
            self.ledger.count("games_finished")
            self.ledger.count("game_seconds", game["seconds"])
            self.store.put(saved.slot_of(game["key"]), None)
            self.ledger.game = None
            self.save()

    def recover(self, *, game_failed: bool) -> None:
        """Go back to the last commit after an exception, so that nothing half done is ever saved."""
        uptime = self.ledger.lifetime.get("uptime_seconds", 0)
        self.store.roll_back()
        self.ledger = ledger = Ledger.load(self.store)
        ledger.count("uptime_seconds", uptime - ledger.lifetime.get("uptime_seconds", 0))
        ledger.count("recoveries")
        if game_failed:
            self._count_failure()
        self.save()

    def _count_failure(self) -> None:
        if game := self.ledger.game:
            game["failures"] += 1
            if game["failures"] >= _FAILURES_ALLOWED:
                self._set_aside(game)

    def _set_aside(self, game: dict[str, Any]) -> None:
        """Set aside a game that cannot be played, for later inspection, and give its credits back."""
        if self.store.get(slot := saved.slot_of(game["key"])) is not None:
            saved.set_aside(self.store, slot)
        paid = game.get("people", 1) if game["price"] else 0
        self.ledger.credits += paid
        self.ledger.count("credits_refunded", paid)
        self.finish()
