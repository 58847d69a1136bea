"""Measures what each perk is worth, and whether any habit beats sound play.

    python -m tools.tour_balance perks [--runs N] [--player NAME]
    python -m tools.tour_balance habits [--runs N] [--tier N]

Rounds, points and endings are the game's own. To afford a million rounds, the coach solves each kind of
position once, off a full shoe; `simulate --tour` gives the figures with the exact coach.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import exp, log
from statistics import fmean, stdev

from game.modes.tour import Tour, load_plan
from game.modes.tour.bots import BETTINGS, BOTS, Bot, Player, exact_advice, kind_of_table, summarise
from game.rules import CHIP, Move, Position, Round, Rules
from game.rules.cards import RANKS
from game.rules.position import Advice
from game.rules.table import Ending
from game.rules.tour import Perk, Run
from game.rules.tour.run import OFFERED

SITUATIONS = ("First pick", "Last pick", "Under 400 chips", "Over 700 chips", "Any pick")
NO_PERK = Perk("none", "", "", "")
_solved: dict[object, Advice] = {}


@cache
def _kind_of_hand(ranks: str) -> object:
    values = list(map(Rules().value, ranks))
    if len(values) == 1 or (len(values) == 2 and values[0] == values[1]):
        return values[0], len(values)
    return sum(values), 1 in values and sum(values) <= 11, min(len(values), 4)


def quick_advice(position: Position) -> Advice:
    table = kind_of_table(position.rules)
    key = table, _kind_of_hand(position.player), _kind_of_hand(position.dealer), position.moves
    if key not in _solved:
        seen = position.player + position.dealer
        unseen = tuple(max(4 * position.rules.decks - seen.count(rank), 0) for rank in RANKS)
        _solved[key] = exact_advice(position._replace(unseen=unseen))
    return _solved[key]


def _casual(played: Round, advice: Advice, rng: random.Random) -> Move:
    """Takes the runner-up in a third of the choices where that looks plausible."""
    others = (move for move in advice.values if move != advice.book)
    other = max(others, key=advice.values.__getitem__)
    plausible = advice.values[advice.book] - advice.values[other] < 0.15
    return other if plausible and rng.random() < 1 / 3 else advice.book


def _always(move: Move, up_to: int = 21) -> Bot:
    def bot(played: Round, advice: Advice, rng: random.Random) -> Move:
        return move if move in played.legal_moves and played.hand.total <= up_to else advice.book

    return bot


def _split_tens(played: Round, advice: Advice, rng: random.Random) -> Move:
    tempted = Move.SPLIT in played.legal_moves and played.hand.total == 20
    return Move.SPLIT if tempted else advice.book


PLAYERS: dict[str, Bot] = {
    **BOTS,
    "casual": _casual,
    "splits tens": _split_tens,
    "splits every pair": _always(Move.SPLIT),
    "doubles up to 11": _always(Move.DOUBLE, 11),
    "always insures": _always(Move.INSURE),
}


def report_habits(runs: int, tier: int) -> None:
    print("| Player | Clears | Goes broke | Median score |\n|---|--:|--:|--:|")
    for name, bot in PLAYERS.items():
        if name != "perfect":  # with one full shoe for a coach, it has nothing to count
            player = Player(bot, BETTINGS["sensible"], quick_advice)
            found = summarise([player.play_run(tier, str(seed)) for seed in range(runs)])
            print(f"| {name} | {found.clear_rate:.1%} | {found.broke_rate:.1%} | {found.median_score:,.0f} |")


def _finish(player: Player, tour: Tour, perk: str, seed: str) -> tuple[bool, float]:
    """Whether a copy of the run clears with this perk as its pick, and the log of its score."""
    saved = tour.run.as_dict()
    saved["deck"][len(tour.run.perks) * OFFERED] = perk
    copy = player.sit(Run.from_dict(tour.run.plan, saved))
    copy.bankroll = tour.bankroll
    while copy.run.offer:
        copy.choose_perk(0)
        player.play_floor(copy, seed)
    return copy.ending is Ending.CLEARED, log(copy.run.score)


def _situations(run: Run, bankroll: int) -> list[str]:
    chips = bankroll / (run.plan.tiers[run.tier - 1].stakes * CHIP)  # as on the first tier
    holds = (len(run.perks) == 0, len(run.perks) == len(run.floors) - 2, chips < 400, chips > 700, True)
    return [name for name, held in zip(SITUATIONS, holds, strict=True) if held]


def _trials(player: Player, tier: int, seed: str) -> Iterator[tuple[str, list[str], float, float]]:
    """At each pick of one run, what every perk gains over taking none, on the same shoes and later picks."""
    plan = load_plan()
    deck = Run.new(plan, tier, random.Random(seed)).deck
    run = Run(plan._replace(perks={**plan.perks, NO_PERK.id: NO_PERK}), tier, deck)
    picks = deck[::OFFERED][: len(plan.floors) - 1]
    tour = player.sit(run)
    player.play_floor(tour, seed)
    while run.offer:
        base_clear, base_score = _finish(player, tour, NO_PERK.id, seed)
        for perk in plan.perks:
            if perk not in picks or perk == run.offer[0].id:
                clear, score = _finish(player, tour, perk, seed)
                yield perk, _situations(run, tour.bankroll), clear - base_clear, score - base_score
        tour.choose_perk(0)
        player.play_floor(tour, seed)


def report_perks(runs: int, tier: int, name: str) -> None:
    player = Player(PLAYERS[name], BETTINGS["sensible"], quick_advice)
    clears: dict[tuple[str, str], list[float]] = defaultdict(list)
    scores: dict[str, list[float]] = defaultdict(list)
    for seed in range(runs):
        for key, situations, clear, score in _trials(player, tier, str(seed)):
            scores[key].append(score)
            for situation in situations:
                clears[key, situation].append(100 * clear)
    if any(len(clears[key, each]) < 2 for key in load_plan().perks for each in SITUATIONS):
        raise SystemExit(f"too few of {name}'s runs get far enough: raise --runs")
    print(f"| Perk | {' | '.join(SITUATIONS)} | Score |\n|---|" + "--:|" * (len(SITUATIONS) + 1))
    for key, perk in load_plan().perks.items():
        cells = " | ".join(f"{fmean(clears[key, each]):+.1f}" for each in SITUATIONS)
        print(f"| {perk.name} | {cells} | {exp(fmean(scores[key])) - 1:+.0%} |")
    error = max(stdev(gains) / len(gains) ** 0.5 for gains in clears.values())
    print(f"\nPoints of clear rate over taking no perk. Standard error of a cell: about {error:.1f} at most.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the balance of the Tour.")
    parser.add_argument("report", choices=["perks", "habits"])
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--tier", type=int, choices=[1, 2, 3], default=1)
    parser.add_argument("--player", choices=list(PLAYERS), default="basic")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs takes a whole number of 1 or more")
    if args.report == "perks":
        report_perks(args.runs, args.tier, args.player)
    else:
        report_habits(args.runs, args.tier)


if __name__ == "__main__":
    main()
