"""The first six steps: what each can ask, and the order in which one go asks it."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from game.modes.course.playbook import Flashcard, Playbook
from game.modes.course.setup import Setup
from game.rules import Card
from game.rules.cards import DECK, RANKS, SUITS
from game.rules.counting import true_count
from game.rules.course import questions
from game.rules.course.questions import Question
from game.rules.course.steps import MARKS, Step

Items = dict[str, Callable[[], Question]]  # by the name under which a miss is saved
_DECK_ORDERS = 10_000  # seeds, so that a missed deck can be saved by its number
_HELD_BACK = 3, 6  # the fewest and the most cards
_TRUE_COUNTS, _BETTING_COUNTS = (-4, 8), (0, 6)  # for each point of the largest tag
_SPARE_ACES = 2  # the most by which a bet's aces differ from their share
_HIGHEST_RUNNING = 18  # for each point of the largest tag; a higher running count is rare


def drill(
    step: Step, setup: Setup, playbook: Playbook | None, missed: Sequence[str], rng: random.Random
) -> list[Question]:
    """Choose one go's questions. Up to half are `missed` items; the rest repeat only after all are asked."""
    items, length = _items(step, setup, playbook, rng), MARKS[step].length
    chosen = [item for item in missed if item in items][: length // 2]
    rng.shuffle(chosen)
    while items and len(chosen) < length:
        fresh = [item for item in items if [item] != chosen[-1:]] or list(items)
        chosen += rng.sample(fresh, min(len(fresh), length - len(chosen)))
    return [items[item]()._replace(item=item) for item in chosen]


def _items(step: Step, setup: Setup, playbook: Playbook | None, rng: random.Random) -> Items:
    if step is Step.TAGS:
        return {rank: partial(_tag, setup, rank, rng) for rank in RANKS}
    if step is Step.DECK:
        return {str(order): partial(_deck, setup, order) for order in range(_DECK_ORDERS)}
    if step is Step.TRAY:
        left = range(_fewest_left(setup), setup.shoe_size - 3)
        return {str(unseen): partial(questions.ask_tray, setup.rules, unseen) for unseen in left}
    if step is Step.TRUE:
        return _divisions(setup, _TRUE_COUNTS, partial(questions.ask_true, setup.count))
    if step is Step.BETS and not setup.count.balanced:
        low, high = (int(setup.ramp.steps[end][0]) for end in (0, -1))
        return {str(n): partial(_bet, setup, rng, n, setup.shoe_size) for n in range(low - 3, high + 4)}
    if step is Step.BETS:
        return _divisions(setup, _BETTING_COUNTS, partial(_bet, setup, rng))
    assert playbook
    taught = playbook.taught(setup.indices_taught)
    return {card.item: partial(_play, setup, playbook, card, rng) for card in reversed(taught)}


def _fewest_left(setup: Setup) -> int:
    return round(setup.shoe_size * (1 - setup.rules.penetration))


def _tag(setup: Setup, rank: str, rng: random.Random) -> Question:
    return questions.ask_tag(setup.count, Card(rank + rng.choice(SUITS)))


def _bet(setup: Setup, rng: random.Random, running: int, unseen: int) -> Question:
    aces = None
    if setup.count.spare_ace:
        usual = round(unseen / len(RANKS))
        aces = min(max(usual + rng.randint(-_SPARE_ACES, _SPARE_ACES), 0), setup.rules.rank_counts[0])
    return questions.ask_bet(setup.rules, setup.count, setup.ramp, running, unseen, aces)


def _deck(setup: Setup, order: int) -> Question:
    rng = random.Random(order)
    return questions.ask_deck(setup.count, rng.sample(DECK, len(DECK)), rng.randint(*_HELD_BACK))


def _divisions(setup: Setup, span: tuple[int, int], ask: Callable[[int, int], Question]) -> Items:
    """Make an item of each likely running count, at each tray mark, whose true count is in the span."""
    low, high = (setup.count.level * end for end in span)
    marks = questions.tray_marks(setup.shoe_size)
    return {
        f"{running}/{unseen}": partial(ask, running, unseen)
        for unseen in marks
        if unseen > _fewest_left(setup) - marks.step
        for running in range(low * unseen // len(DECK), high * unseen // len(DECK) + 1)
        if 0 < abs(running) <= setup.count.level * min(_HIGHEST_RUNNING, (setup.shoe_size - unseen) / 2)
        and low <= true_count(running, unseen) < high
    }


def _play(setup: Setup, playbook: Playbook, card: Flashcard, rng: random.Random) -> Question:
    position = card.position

    def dealt(ranks: str) -> tuple[Card, ...]:
        rules = setup.rules
        return tuple(
            rng.choice([card for card in rules.full_shoe if rules.values[card] == rules.value(rank)])
            for rank in ranks
        )

    question = playbook.ask(position, rng.choice(card.true_counts), playbook.look_up(position)[1])
    return question._replace(cards=dealt(position.player), dealer=dealt(position.dealer))
