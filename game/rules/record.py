"""A round as data. Saving, resuming, history and `replay` all use this one record."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, Self

from game.rules.bets import Bet
from game.rules.cards import Card, parse_cards
from game.rules.reading.keys import stored_rules
from game.rules.round import Round
from game.rules.shoe import CardSource, Stack
from game.rules.table_rules import Rules
from game.rules.tour.round import TourRound
from game.rules.tour.terms import Terms
from game.rules.tricks import ACTIONS, Action, TrickRound
from game.rules.versus.round import DraftRound, RowPicks

NewRound = Callable[[Rules, Sequence[Bet], int, CardSource], TrickRound]


class Record(NamedTuple):
    rules: Rules
    bets: tuple[Bet, ...]
    bankroll: int  # hundredths, before the bets
    cards: tuple[Card, ...]
    actions: tuple[Action, ...]
    terms: Terms | None = None  # Only a round of the Tour has them.
    draft: RowPicks | None = None  # Only a round of Versus has one.

    @classmethod
    def of(cls, played: Round) -> Self:
        terms = played.terms if isinstance(played, TourRound) else None
        cards, actions = tuple(played.cards), tuple(played.actions)
        draft = played.draft if isinstance(played, DraftRound) else None
        return cls(played.rules, played.bets, played.bankroll, cards, actions, terms, draft)

    def steps(self, new_round: NewRound = TrickRound) -> Iterator[TrickRound]:
        """Replay the round, and yield the same object after the deal and draft, and after each action."""
        if self.terms:
            new_round = partial(TourRound, terms=self.terms)
        elif self.draft and new_round is TrickRound:
            new_round = partial(DraftRound, order=self.draft.order)
        played = new_round(self.rules, self.bets, self.bankroll, Stack(self.cards))
        if self.draft and isinstance(played, DraftRound):
            for place in self.draft.picks:
                played.pick(place)
        yield played
        for action in self.actions:
            played.act(action)
            yield played

    def replay(self, shoe: CardSource | None = None, new_round: NewRound = TrickRound) -> TrickRound:
        """Replay all the recorded actions. If the round is still open, it goes on drawing from `shoe`."""
        *_, played = self.steps(new_round)
        if shoe is not None:
            played.shoe = shoe
        return played

    def as_dict(self) -> dict[str, Any]:
        return {
            "rules": self.rules.as_dict(),
            "bets": [list(bet) for bet in self.bets],
            "bankroll": self.bankroll,
            "cards": " ".join(self.cards),
            "actions": [str(move) for move in self.actions],
            **({"terms": self.terms.as_dict()} if self.terms else {}),
            **({"draft": self.draft.as_dict()} if self.draft else {}),
        }

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        return cls(
            stored_rules(saved["rules"]),
            tuple(Bet(*bet) for bet in saved["bets"]),
            saved["bankroll"],
            tuple(parse_cards(saved["cards"])),
            tuple(ACTIONS[action] for action in saved["actions"]),
            Terms.from_dict(saved["terms"]) if "terms" in saved else None,
            RowPicks.from_dict(saved["draft"]) if "draft" in saved else None,
        )
