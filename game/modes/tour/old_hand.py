"""Upgrades an open round of a format-1 or format-2 save. It has no sleeve or take, and charms pay chips."""

from collections.abc import Iterator
from dataclasses import replace

from game.modes.saved import Saved
from game.modes.tour.plan import load_plan
from game.rules import Move, Position, Rules, Shoe, Stack
from game.rules.record import Record
from game.rules.tour.plan import VALUES
from game.rules.tour.round import TourRound
from game.rules.tour.rows import Row
from game.rules.tour.terms import DEALER_RULE, Terms, adding_first, gilding_source
from game.rules.tricks import TrickRound


def terms_of(rules: Rules) -> Terms:
    """Turn the round's `pays` into terms. The saved rows have display names, which become source ids."""
    sources = {charm.name: charm.id for charm in load_plan().charms.values()}
    sources |= {"Gilded " + value.replace("T", "10"): gilding_source(value) for value in VALUES}
    rows = (Row(**vars(replace(row, name=sources.get(row.name, DEALER_RULE)))) for row in rules.pays)
    return Terms(adding_first(rows), sleeve=False)


def with_take(saved: Saved) -> Saved:
    """Return the saved game with its open round replayed as a `TourRound`, on the same cards, sleeveless."""
    old = Record.from_dict(saved["round"])
    floors = load_plan().floors
    floor = floors[min(saved["run"]["table"] // 2, len(floors) - 1)]
    rules, terms = replace(old.rules, pays=()), terms_of(old.rules)._replace(floor=floor.name)
    played = TourRound(rules, old.bets, saved["bankroll"], Stack(old.cards), terms)
    shoe = Shoe.from_dict(rules, saved["shoe"])
    choices = list(_play_again(old, played, saved["choices"], shoe))
    # If the Sleight of Hand makes a blackjack in the replay, the dealer draws no cards.
    shoe.discard(old.cards[len(played.cards) :])
    return saved | {"round": Record.of(played).as_dict(), "choices": choices, "shoe": shoe.as_dict()}


def _play_again(old: Record, played: TourRound, choices: list[Saved], shoe: Shoe) -> Iterator[object]:
    """Replay the saved round's actions, and yield the saved choice for each move.

    In formats 1 and 2 a soft 21 stands by itself, so a Stand is added. It counts as aided, and earns nothing.
    """
    saved_choices = iter(choices)
    for action, before in zip((*old.actions, None), old.steps(), strict=True):
        while _is_behind(played, before):
            yield [Position.of(played, shoe).as_dict(), Move.STAND, played.hand.stake, True]
            played.play(Move.STAND)
        if action:
            played.act(action)
        if isinstance(action, Move):
            yield next(saved_choices, None)


def _is_behind(played: TourRound, old: TrickRound) -> bool:
    return not played.result and (bool(old.result) or played.active < old.active)
