"""One run of the Tour, from the first floor to its ending."""

import random
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, Self

from game.rules.cards import Card, parse_cards
from game.rules.errors import InputError
from game.rules.keys import make_rules
from game.rules.money import CHIP
from game.rules.position import Verdict
from game.rules.round import Round
from game.rules.table import Ending, Rules
from game.rules.tour import feats, heat, scoring
from game.rules.tour.plan import Floor, Keys, Perk, Plan
from game.rules.tour.scoring import Boosts, Scoring

OFFERED = 3
_COUNTERS = ("floor_number", "rounds_played", "floor_points", "score", "multiplier", "streak")


class BestHand(NamedTuple):
    cards: tuple[Card, ...]
    points: int


class Judged(NamedTuple):
    """A move: the cards that were showing, as in `8D 8S`, and what the coach made of it."""

    player: str
    dealer: str
    verdict: Verdict


@cache
def _table(keys: Keys) -> Rules:
    return make_rules(dict(keys))


class Run:
    """`book` each round; when `offer` fills, `choose_perk`; stop at an `ending`.

    `deck` is the order in which perks are offered. It is fixed at the start, so nothing rerolls an offer.
    """

    def __init__(self, plan: Plan, tier: int, deck: Sequence[str]) -> None:
        if not 1 <= tier <= len(plan.tiers):
            raise InputError("the Tour has tiers 1 to {last}", last=len(plan.tiers))
        self.plan = plan
        self.tier = tier
        self.deck = tuple(deck)
        self.floors = plan.floors
        self.floor_number = 1
        self.rounds_played = 0  # on this floor
        self.floor_points = 0  # towards the target, with the last floor's surplus
        self.score = 0
        self.multiplier = 1.0
        self.streak = 0  # rounds won in a row, or lost if negative; a push changes nothing
        self.perks: list[Perk] = []
        self.ending: Ending | None = None
        self.best_hand: BestHand | None = None
        self.worst_mistake: Judged | None = None
        self.tuning = plan.tuning.scaled(plan.tiers[tier - 1].tuning)
        self._stakes = plan.tiers[tier - 1].stakes
        self._bonuses = list(plan.bonuses)

    @classmethod
    def new(cls, plan: Plan, tier: int, rng: random.Random) -> Self:
        return cls(plan, tier, rng.sample(list(plan.perks), len(plan.perks)))

    @property
    def floor(self) -> Floor:
        return self.floors[self.floor_number - 1]

    @property
    def next_floor(self) -> Floor | None:
        return self.floors[self.floor_number] if self.floor_number < len(self.floors) else None

    @property
    def next_tier(self) -> int:
        """The one to play after this run."""
        return min(self.tier + (self.ending is Ending.CLEARED), len(self.plan.tiers))

    @property
    def surplus(self) -> int:
        return max(self.floor_points - self.target, 0)

    @property
    def rounds_left(self) -> int:
        return self.plan.rounds - self.rounds_played

    @property
    def target(self) -> int:
        return self.target_of(self.floor)

    def target_of(self, floor: Floor) -> int:
        return round(floor.target * self._stakes * self.tuning.target / 10) * 10

    @property
    def needed(self) -> int:
        return max(self.target - self.floor_points, 0)

    @property
    def max_multiplier(self) -> float:
        return self.tuning.max_multiplier

    @property
    def offer(self) -> tuple[Perk, ...]:
        if self.rounds_left or self.ending:
            return ()
        first = (self.floor_number - 1) * OFFERED
        return tuple(self.plan.perks[key] for key in self.deck[first : first + OFFERED])

    @property
    def warning(self) -> tuple[str, int] | None:
        """The next rule that the house takes, and how many rounds are still played with it."""
        coming = (forfeit for forfeit in self.floor.showdown if forfeit.after > self.rounds_played)
        return next(((forfeit.text, forfeit.after - self.rounds_played) for forfeit in coming), None)

    @property
    def taken(self) -> list[str]:
        return [forfeit.text for forfeit in self.floor.showdown if forfeit.after <= self.rounds_played]

    @property
    def rules(self) -> Rules:
        """Of the next round: the floor's twist, then the showdown, then the perks, which overrule both."""
        floor, min_bet = self.floor, self.floor.min_bet * self._stakes
        keys: Keys = (
            ("name", floor.name),
            ("spots", 1),
            ("side_bets", False),
            ("min_bet", min_bet),
            ("max_bet", min_bet * self.plan.bet_spread),
            ("bankroll", self.plan.chips * self._stakes),
            *floor.rules,
        )
        for forfeit in floor.showdown:
            if forfeit.after <= self.rounds_played:
                keys += forfeit.rules
        for perk in self.perks:
            if not perk.last_rounds or self.rounds_left <= perk.last_rounds:
                keys += perk.rules
        return _table(keys)

    def promised(self, ahead: int = 0) -> Boosts:
        """The boosts that the next round, or one further `ahead`, is sure of before its bet."""
        known = feats.before_bet(self.rounds_played + ahead, self.plan.rounds, 0 if ahead else self.streak)
        return scoring.boosts(self._bonuses, known)

    def multiplier_after(self, verdicts: Sequence[Verdict]) -> float:
        """With these verdicts on the open round."""
        return heat.after_moves(self.multiplier, verdicts, self.tuning)

    def book(self, played: Round, moves: Sequence[Judged]) -> Scoring:
        """Score a finished round, and move the run on."""
        assert played.result and self.rounds_left and not self.ending
        verdicts = [move.verdict for move in moves]
        self.multiplier = self.multiplier_after(verdicts)
        done = feats.of_round(played, verdicts)
        done += feats.before_bet(self.rounds_played, self.plan.rounds, self.streak)
        scored = scoring.score(played, done, self.multiplier, self._bonuses, self.plan.win_label)
        self.score += scored.points
        self.floor_points += scored.points
        self.rounds_played += 1
        if played.result.net:
            self.streak = max(self.streak, 0) + 1 if played.result.net > 0 else min(self.streak, 0) - 1
        self._remember(played, moves, scored.points)
        self.ending = self._ending(broke=played.result.ending is Ending.BROKE)
        return scored

    def choose_perk(self, index: int) -> int:
        """Take one of `offer` and go up a floor. Gives the chips it welcomes you with, in hundredths."""
        if not 0 <= index < len(self.offer):
            raise InputError("that perk is not on offer")
        perk, surplus = self.offer[index], self.surplus
        self._take(perk)
        self.floor_number += 1
        self.rounds_played, self.floor_points = 0, surplus
        self.multiplier = heat.after_stairs(self.multiplier, self.tuning)
        return round(self.tuning.welcome_bets * self.rules.min_bet) * CHIP

    def _take(self, perk: Perk) -> None:
        self.perks.append(perk)
        self.tuning = self.tuning.scaled(perk.tuning)
        if perk.bonus:
            self._bonuses.append(perk.bonus)

    def _ending(self, *, broke: bool) -> Ending | None:
        if not self.rounds_left and not self.needed and not self.next_floor:
            return Ending.CLEARED  # even on the last chip
        if broke:
            return Ending.BROKE
        return Ending.MISSED if not self.rounds_left and self.needed else None

    def _remember(self, played: Round, moves: Sequence[Judged], points: int) -> None:
        if points > (self.best_hand.points if self.best_hand else 0):
            hand = max(played.hands, key=lambda hand: (hand.net, hand.total))
            self.best_hand = BestHand(tuple(hand.cards), points)
        for move in moves:
            if move.verdict.loss > (self.worst_mistake.verdict.loss if self.worst_mistake else 0):
                self.worst_mistake = move

    def as_dict(self) -> dict[str, Any]:
        best, worst = self.best_hand, self.worst_mistake
        return {
            **{name: getattr(self, name) for name in _COUNTERS},
            "tier": self.tier,
            "deck": list(self.deck),
            "perks": [perk.id for perk in self.perks],
            "ending": self.ending,
            "best_hand": [" ".join(best.cards), best.points] if best else None,
            "worst_mistake": [worst.player, worst.dealer, worst.verdict._asdict()] if worst else None,
        }

    @classmethod
    def from_dict(cls, plan: Plan, saved: dict[str, Any]) -> Self:
        run = cls(plan, saved["tier"], saved["deck"])
        for name in _COUNTERS:
            setattr(run, name, type(getattr(run, name))(saved[name]))
        if not (1 <= run.floor_number <= len(plan.floors) and set(run.deck) <= set(plan.perks)):
            raise ValueError("the run has a floor or a perk that the Tour lacks")
        for key in saved["perks"]:
            run._take(plan.perks[key])
        run.ending = Ending(saved["ending"]) if saved["ending"] else None
        if best := saved["best_hand"]:
            run.best_hand = BestHand(tuple(parse_cards(best[0])), best[1])
        if worst := saved["worst_mistake"]:
            player, dealer = (" ".join(parse_cards(cards)) for cards in worst[:2])
            run.worst_mistake = Judged(player, dealer, Verdict.from_dict(worst[2]))
        return run
