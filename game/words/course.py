"""What the counting course says: its lessons, its questions, and the reasons for its answers."""

from typing import NamedTuple

from game.rules import Move, Rules
from game.rules.cards import DECK, RANKS
from game.rules.counting import Count, Index, Rounding, true_count
from game.rules.course.questions import Choice, Kind, Question, with_spare_aces
from game.rules.course.steps import MARKS, Step
from game.words import N_, _, exact_number, number, percent
from game.words.counting import cell_text, signed
from game.words.rule_names import move_name, rank_name


class Lesson(NamedTuple):
    name: str
    aim: str
    paragraphs: tuple[str, str]


LESSONS = {
    Step.TAGS: Lesson(
        N_("Card tags"),
        N_("Know each card's tag at a glance."),
        (
            N_(
                "Tens and aces favour you: they make blackjacks, and tens bust the dealer. Low cards favour "
                "the house. So each low card that is dealt leaves the rest a little better for you."
            ),
            N_(
                "A counter remembers no cards. Each rank has a small number, its tag, and suits do not "
                "matter. Learn the tags above until you need not think."
            ),
        ),
    ),
    Step.DECK: Lesson(
        N_("Count down a deck"),
        N_("Add up the tags of a deck, against the clock."),
        (
            N_(
                "Start at 0, and add the tag of each card that you see. That sum is the running count. "
                "With practice you will skip pairs that cancel out."
            ),
            N_(
                "A whole deck adds up to 0, so a few cards are held back. Turn the rest as fast as you "
                "can, and then give the running count. The clock starts with the first card."
            ),
        ),
    ),
    Step.TRAY: Lesson(
        N_("Judge the tray"),
        N_("Tell by eye how many decks are left."),
        (
            N_(
                "Cards are dealt from a box, the shoe, and end in the discard tray. The same running "
                "count means more when fewer cards are left, so you need to know how many are."
            ),
            N_(
                "Judge the decks in the tray, and take them from the decks in the game. This tray holds "
                "exactly the whole shoe, so the empty part is what is left to deal."
            ),
        ),
    ),
    Step.TRUE: Lesson(
        N_("The true count"),
        N_("Turn the running count into a count for each deck."),
        (
            N_(
                "Divide the running count by the decks that are left. That is the true count: how rich in "
                "high cards each remaining deck is. Bets and plays both go by it."
            ),
            N_(
                "Give it as a whole number, rounded down: +2.8 is +2, and −1.5 is −2. "
                "To divide by a half, double."
            ),
        ),
    ),
    Step.BETS: Lesson(
        N_("Bet by a ramp"),
        N_("Bet more when the count favours you."),
        (
            N_(
                "Most of a counter's gain comes from the bets: the minimum while the house has the edge, "
                "and more as the true count rises. A ramp says how many minimum bets to stake."
            ),
            N_(
                "Work out the true count, and bet the highest step that it has reached. The edge is small "
                "even then, and long runs of losses are normal."
            ),
        ),
    ),
    Step.INDICES: Lesson(
        N_("Index plays"),
        N_("Know when the count overrules the chart."),
        (
            N_(
                "The chart, which Practice teaches, gives the best move for a fresh shoe. For some hands "
                "the best move changes at a certain true count. That count is the hand's index."
            ),
            N_(
                "These are worked out for your table and your count, and those that matter most come "
                "first. Settle surrender, split and double, where allowed, before hit or stand."
            ),
        ),
    ),
    Step.TABLE: Lesson(
        N_("A full table"),
        N_("Keep the count, bet and play among other players."),
        (
            N_(
                "Count every card that is turned up, in every hand. The count is hidden, and you are asked "
                "for it now and then. A shuffle starts it afresh."
            ),
            N_(
                "Bet by the ramp, and play by the chart and your indices. You judge the tray by eye, so "
                "any fair reading of it passes. No chips are at stake."
            ),
        ),
    ),
}
_PROMPTS = {
    Kind.TAG: N_("What is its tag?"),
    Kind.DECK: N_("What is the running count?"),
    Kind.RUNNING: N_("What is the running count?"),
    Kind.ACES: N_("How many aces have been seen?"),
    Kind.TRAY: N_("How many decks are left to deal?"),
    Kind.TRUE: N_("What is the true count?"),
    Kind.BET: N_("How many minimum bets?"),
    Kind.PLAY: N_("What is your move?"),
}
_ROUNDED = {
    Rounding.FLOOR: N_(
        "Running count {running} ÷ decks left {decks} = {true}. Rounded down, that is {answer}."
    ),
    Rounding.TRUNCATE: N_(
        "Running count {running} ÷ decks left {decks} = {true}. Towards 0, that is {answer}."
    ),
    Rounding.NEAREST: N_("Running count {running} ÷ decks left {decks} = {true}. The nearest is {answer}."),
}
# These paragraphs replace a lesson's first or second for some systems.
_UNBALANCED = {
    (Step.DECK, 1): N_(
        "A whole deck adds up to {deck}, so a few cards are held back. Turn the rest as fast as you can, and "
        "then give the running count. The clock starts with the first card."
    ),
    (Step.BETS, 0): N_(
        "Most of a counter's gain comes from the bets: the minimum while the house has the edge, and more "
        "as the count rises. A ramp says how many minimum bets to stake."
    ),
    (Step.BETS, 1): N_(
        "At this table, start the running count at {start} after each shuffle. Bet the highest step that "
        "it has reached. The edge is small even then, and long runs of losses are normal."
    ),
    (Step.INDICES, 0): N_(
        "The chart, which Practice teaches, gives the best move for a fresh shoe. For some hands the best "
        "move changes at a certain running count. That count is the hand's index."
    ),
    (Step.TABLE, 1): N_(
        "Start at {start}. Bet by the ramp, and play by the chart and your indices, all by the running "
        "count. No chips are at stake."
    ),
}
_SIDE_COUNT = N_(
    "Keep a side count of the aces: four to a deck is their share. For a bet only, add {spare} to the "
    "running count for each ace left beyond that, or take it off for each one short. Then divide."
)
_HOW_TO_ROUND = {
    Rounding.TRUNCATE: N_("Give it as a whole number, dropping the fraction: +2.8 is +2, and −1.5 is −1."),
    Rounding.NEAREST: N_("Give it as the nearest whole number. A half goes up: +2.5 is +3, and −1.5 is −1."),
}


def paragraphs(step: Step, count: Count, rules: Rules) -> list[str]:
    """Return a lesson's two paragraphs, as they are for this system at this table."""
    own = {} if count.balanced else dict(_UNBALANCED)
    if count.spare_ace:
        own[Step.BETS, 1] = _SIDE_COUNT
    if count.rounding in _HOW_TO_ROUND:
        own[Step.TRUE, 1] = _HOW_TO_ROUND[count.rounding]
    figures = {
        "deck": sum(map(count.tag, DECK)),
        "start": count.after((), rules)[0],
        "spare": count.spare_ace,
    }
    spelled = {name: signed(figure) for name, figure in figures.items()}
    return [_(own.get((step, n), text)).format(**spelled) for n, text in enumerate(LESSONS[step].paragraphs)]


def step_title(step: Step) -> str:
    return f"{step.number}  {_(LESSONS[step].name)}"


def decks_number(decks: float) -> str:
    """Format a number of decks with as few decimals as it needs, up to two."""
    return number(decks, next((places for places in (0, 1) if round(decks, places) == round(decks, 2)), 2))


def quotient_text(running: float, unseen: int, rounding: Rounding = Rounding.TENTH) -> str:
    """Format the running count divided by the decks as shown, so that it rounds as the exact figure does."""
    whole = Rounding.FLOOR if rounding is Rounding.TENTH else rounding

    def is_fair(quotient: float) -> bool:
        return bool(whole.tenths(round(quotient * 10**7), 10**6) / 10 == true_count(running, unseen, whole))

    quotient = running / round(unseen / len(DECK), 2)
    if not is_fair(quotient):  # Rounding the decks crossed a whole number.
        quotient = running * len(DECK) / unseen
    return number(quotient, next((n for n in (1, 2) if is_fair(round(quotient, n))), 3), signed=True)


def seconds_text(seconds: float, places: int = 1) -> str:
    return _("{seconds} s").format(seconds=number(seconds, places))


def time_allowed(step: Step) -> str:
    return seconds_text(MARKS[step].speed, places=1 if MARKS[step].speed % 1 else 0)


def mark_text(step: Step) -> str:
    if step is Step.DECK:
        sentence = _("To pass: {accuracy} right, in {time} a deck")
    else:
        sentence = _("To pass: {accuracy} right, in {time} an answer")
    return sentence.format(accuracy=percent(MARKS[step].accuracy), time=time_allowed(step))


def prompt(question: Question) -> str:
    return _(_PROMPTS[question.kind])


def choice_text(kind: Kind, choice: Choice) -> str:
    if isinstance(choice, Move):
        return move_name(choice)
    if kind is Kind.ACES:
        return number(choice)
    if kind is Kind.BET:
        return f"{number(choice)}×"
    return decks_number(choice) if kind is Kind.TRAY else signed(choice)


def hand_text(index: Index) -> str:
    column = index.column
    shown = _("soft {total}").format(total=column[1:]) if column.startswith("s") else rank_name(column)
    return cell_text((index.section, rank_name(index.row), shown))


def reason(question: Question, count: Count) -> str:
    if question.kind is Kind.TAG:
        return _("In {count}, these cards count {tag}: {ranks}.").format(
            count=count.name, tag=choice_text(Kind.TAG, question.right), ranks=_tagged(count, question.right)
        )
    if question.kind is Kind.DECK:
        deck, held = sum(map(count.tag, DECK)), sum(map(count.tag, question.held_back))
        text = _("A deck adds up to {deck}. The cards held back make {held}, so the rest make {count}.")
        return text.format(deck=signed(deck), held=signed(held), count=signed(deck - held))
    if question.kind is Kind.ACES:
        aces = sum(card.rank == "A" for card in question.cards)
        return _("Count every ace since the shuffle. The number on the table now is {aces}.").format(
            aces=aces
        )
    if question.kind is Kind.RUNNING:
        added = sum(map(count.tag, question.cards))
        return _("It was {before} before this round, and the cards on the table add {added}.").format(
            before=signed(question.running - added), added=signed(added)
        )
    if question.kind is Kind.TRAY:
        return _("{cards} cards are left, and a deck has 52: that is {decks} decks.").format(
            cards=question.unseen, decks=decks_number(question.decks_left)
        )
    return _play_reason(question) if question.kind is Kind.PLAY else _division_reason(question, count)


def _tagged(count: Count, tag: Choice) -> str:
    names = []
    for rank in "23456789TJQKA":
        black, red = (count.tag(rank + suit) == tag for suit in "SH")
        name = "{rank}" if black and red else _("red {rank}") if red else _("black {rank}")
        names += [name.format(rank=rank_name(rank))] * (black or red)
    return ", ".join(names)


def _division_reason(question: Question, count: Count) -> str:
    running, aces = with_spare_aces(count, question.running, question.unseen, question.aces), ""
    if not count.balanced:
        sentence = _("At a running count of {running}, the ramp bets {answer}.")
    elif question.kind is Kind.TRUE:
        sentence = _(_ROUNDED[count.in_whole_numbers.rounding])
    else:
        sentence = _("Running count {running} ÷ decks left {decks} = {true}. There the ramp bets {answer}.")
    if question.aces is not None:
        aces = _("Aces left: {aces}, for a share of {share}. That adds {added}.").format(
            aces=question.aces,
            share=exact_number(round(question.unseen / len(RANKS), 1)),
            added=signed(round(running - question.running, 1)),
        )
    sentence = sentence.format(
        running=signed(round(running, 1)),
        decks=decks_number(question.decks_left),
        true=quotient_text(running, question.unseen, count.rounding),
        answer=choice_text(question.kind, question.right),
    )
    return f"{aces} {sentence}".strip()


def _play_reason(question: Question) -> str:
    index, true = question.deciding, signed(question.true)
    if question.exception:
        return _("This hand is an exception: a rule of this table makes {move} better.").format(
            move=choice_text(question.kind, question.right)
        )
    if index is None:
        return _("That is the chart's move, and a count of {true} does not change it.").format(true=true)
    return _("{hand}: {move} from {index} up, and {below} under that. The count is {true}.").format(
        hand=hand_text(index),
        move=move_name(index.move),
        index=signed(index.index),
        below=move_name(index.below),
        true=true,
    )
