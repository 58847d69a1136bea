"""How a run of the Tour is begun, resumed and named."""

import random
from collections.abc import Mapping

from game.analysis.coach import Coach
from game.modes.game import Game
from game.modes.tour import Tour, goals, load_plan, start
from game.modes.tour.boards import all_boards
from game.modes.tour.old_hand import terms_of
from game.modes.tour.progress import Progress
from game.modes.tour.scores import HighScores
from game.rules import Rules
from game.rules.record import Record
from game.rules.tour.build import Build, gilding_of
from game.screens.mode import Link, Mode, Play
from game.screens.navigator import Navigator
from game.screens.tour.help import HELP_PAGES
from game.screens.tour.menus.start import StartPage
from game.screens.tour.presenter import TourPresenter
from game.screens.tour.results.scores import Scores
from game.states.context import TableContext
from game.states.presenter import Presenter
from game.store import Store
from game.view.drawing import theme
from game.view.table.table_dealer import CROUPIER
from game.words import N_, _

_OLD_LOWEST_BETS = 5, 10, 15, 20, 30  # Each floor's lowest bet in save formats 1 and 2.


class TourMode(Mode):
    game = Tour
    art = "emblems/owl"
    on_cabinet = True
    records = (Link("scores", N_("High scores"), N_("The best runs of the Tour"), Scores),)
    help_pages = HELP_PAGES

    def warm_up(self) -> None:
        """Read the plan, and fill the caches of the estimate that each bank makes on the frame's thread."""
        from game.odds.tour.estimate import quick_edge

        plan, build = load_plan(), Build()
        quick_edge(build.rules(plan), build.terms(plan))

    def new_game(self, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None) -> Game:
        return start.cabinet_run(key, store, coach, rng)

    def begin(self, navigator: Navigator, play: Play) -> None:
        """Open the start page, except that a first run starts at once and an ended run shows its ending."""
        store = navigator.store
        saved = Tour.load(self.name, store, navigator.coach)
        if saved and saved.ending:
            play(saved)
        elif saved or _has_played(store):
            navigator.push(StartPage(navigator, play, saved))
        else:
            play(start.new_run(store, navigator.coach, navigator.launch.rng))

    def again(self, navigator: Navigator, ended: Game) -> Game:
        """Start a run with the same guest and the next tier, as far as they are unlocked, or a challenge."""
        assert isinstance(ended, Tour)
        store, guest = navigator.store, ended.run.setup.guest
        if challenge := goals.challenge_after(Progress.load(store), ended):
            return start.challenge_run(store, navigator.coach, navigator.launch.rng, challenge.id)
        locked = Progress.load(store).feat_for(load_plan(), guest)
        tier = min(ended.next_tier, HighScores(store).unlocked)
        return start.new_run(store, navigator.coach, navigator.launch.rng, "" if locked else guest, tier)

    def present(self, navigator: Navigator, table: TableContext) -> Presenter:
        assert isinstance(table.game, Tour)
        return TourPresenter(navigator, table, table.game)

    def game_name(self, table_name: str) -> str:
        return _(self.title)

    def name_and_look(self, key: str, table_name: str) -> tuple[str, theme.Look]:
        """Name and style a recorded table. It has its dealer's name, or in format 1 its floor's."""
        plan = load_plan()
        floors = (floor for floor in plan.floors if table_name in (floor.name, plan.dealers[floor.boss].name))
        floor = next(floors, plan.floors[0])
        return _(table_name), theme.Look(theme.room_of(floor), _dealer_named(table_name) or floor.boss)

    def room_of(self, key: str, record: Record) -> theme.Room:
        """Find a recorded round's room. One without terms names no floor: its boss or lowest bet tells."""
        floors, rules = load_plan().floors, record.rules
        if terms := record.terms:
            floor = next((floor for floor in floors if floor.name == terms.floor), floors[0])
            return theme.room_of(floor, terms.bank - 1)
        dealer = _dealer_named(rules.name)
        if not dealer or any(floor.boss == dealer for floor in floors):
            return super().room_of(key, record)
        nearest = min(_OLD_LOWEST_BETS, key=lambda bet: abs(bet - rules.min_bet))
        return theme.room_of(floors[_OLD_LOWEST_BETS.index(nearest)])

    def dealer_and_gilding(self, record: Record) -> tuple[str, Mapping[str, int]]:
        terms = record.terms or terms_of(record.rules)
        return _dealer_named(record.rules.name) or CROUPIER, gilding_of(load_plan(), terms)


def _dealer_named(name: str) -> str | None:
    return next((dealer.id for dealer in load_plan().dealers.values() if dealer.name == name), None)


def _has_played(store: Store) -> bool:
    has_scores = any(all_boards(store).values())
    return bool(Progress.load(store).found or has_scores or HighScores(store).unlocked > 1)
