"""What the text game asks. Each question is asked again, with its valid answers, until it gets one."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from game.cli.dialogue.terminal import ask
from game.rules import Bet, BetError, Move, Round, Rules
from game.rules.bets import check_bets, highest_bet
from game.rules.reading.spelling import read_number
from game.words import _, chips, explain, number, ungrouped
from game.words.rule_names import move_name, offered_name, refusal_text

_YES = "y", "j", "yes", "ja", "是"
_NO = "n", "no", "nein", "nej", "否"
_LETTERS = {Move.HIT: "h", Move.STAND: "s", Move.DOUBLE: "d", Move.SPLIT: "p", Move.SURRENDER: "r"}
_LETTERS |= {Move.SWAP_FIRST: "z", Move.SWAP_SECOND: "x", Move.SWITCH: "w", Move.KEEP: "k"}
HINT = "?"
T = TypeVar("T")


class Aside(NamedTuple):
    """An answer that leaves the question open, so that it is asked again."""

    label: str
    tell: Callable[[], None]
    with_numbers: Callable[[str], None] | None = None  # It is given what follows the key, as in `o 2 1`.


def _ask(question: str, asides: Mapping[str, Aside]) -> str:
    while True:
        answer = ask(question)
        parts = re.fullmatch(r"([a-z]+) *(\d.*)", answer)
        if answer in asides:
            asides[answer].tell()
        elif parts and parts[1] in asides and (act := asides[parts[1]].with_numbers):
            act(parts[2])
        else:
            return answer


def _choices(labels: Mapping[str, str], asides: Mapping[str, Aside]) -> str:
    labels = {**labels, **{key: aside.label for key, aside in asides.items()}}
    return ", ".join(f"{label} ({key})" for key, label in labels.items())


def ask_among(question: str, labels: Mapping[str, str], asides: Mapping[str, Aside]) -> str:
    """Ask until the answer is one of the keys of `labels`, and return it."""
    while (answer := _ask(question, asides).replace(" ", "")) not in labels:
        print(_("Valid answers: {choices}, Quit (q).").format(choices=_choices(labels, asides)))
    return answer


def ask_from_list(title: str, names: Mapping[T, str]) -> T:
    """Ask for one item of a list by its number, and print the choice back."""
    numbered = {str(place): choice for place, choice in enumerate(names, 1)}
    labels = {key: names[choice] for key, choice in numbered.items()}
    chosen = numbered[ask_among(f"{title}: {_choices(labels, {})}?", labels, {})]
    print(f"{title}: {names[chosen]}.")
    return chosen


def ask_bet(
    rules: Rules, bankroll: int, last: int | None, asides: Mapping[str, Aside] = {}, also: str = ""
) -> Bet:
    """Ask for a main bet. Enter alone repeats the `last` one, and `also` is added to the question."""
    most = highest_bet(rules, bankroll)
    low, high = number(rules.min_bet), number(most)
    question = _("Your bet, {low} to {high}?").format(low=low, high=high)
    if rules.switch:
        print(_("You play two hands, with this bet on each."))
    if last and rules.min_bet <= last <= most:
        question = _("Your bet, {low} to {high}, or Enter for {last}?").format(
            low=low, high=high, last=number(last)
        )
    while True:
        answer = _ask(question + also, asides)
        amount = read_number(ungrouped(answer) or last)
        if amount is not None and amount.denominator == 1:
            try:
                check_bets(rules, [Bet(int(amount))] * rules.least_bets, bankroll)
            except BetError as error:
                print(explain(error), end=" ")
            else:
                return Bet(int(amount))
        print(_("Type a whole number from {low} to {high}, or q to quit.").format(low=low, high=high))
        if asides:
            print(_("You can also ask for: {choices}.").format(choices=_choices({}, asides)))


def ask_move(
    played: Round,
    tricks: Mapping[str, str] = {},
    asides: Mapping[str, Aside] = {},
    name_of: Callable[[Move], str] | None = None,
) -> Move | str:
    """Ask for a move, HINT or a key of `tricks`. `help` means HINT, unless asides are there to list."""
    insuring = Move.INSURE in played.legal_moves
    letters = {Move.INSURE: "y", Move.DECLINE: "n"} if insuring else _LETTERS
    answers = {word: move for move in Move for word in (str(move), move_name(move).casefold())}
    answers |= dict.fromkeys(("rescue", _("Rescue").casefold()), Move.SURRENDER)
    yes, no = played.legal_moves if insuring or Move.SWITCH in played.legal_moves else (Move.HIT, Move.STAND)
    answers |= {letter: move for move, letter in _LETTERS.items()}
    answers |= dict.fromkeys(_YES, yes)
    answers |= dict.fromkeys(_NO, no)
    name_of = name_of or partial(offered_name, played)
    labels = {**{letters[move]: name_of(move) for move in played.legal_moves}, **tricks}
    choices, hints = _choices(labels, {}), (HINT, "hint") if asides else (HINT, "hint", "help")
    question = _insurance_question(played) if insuring else _("Your move: {choices}?").format(choices=choices)
    while (answer := _ask(question, asides)) not in hints:
        if answer in tricks:
            return answer
        if answer in answers:
            refusal = played.refusal(answers[answer])
            if refusal is None:
                return answers[answer]
            print(refusal_text(refusal, played.rules), end=" ")
        print(_("Valid answers: {choices}, Hint (?), Quit (q).").format(choices=_choices(labels, asides)))
    return HINT


def ask_to_start_again(question: str) -> bool:
    """Ask whether to give up a game. It takes the whole word `new`, since `y` is typed out of habit."""
    while (answer := ask(question)) not in ("", "new"):
        pass
    return bool(answer)


def ask_yes_or_no(question: str) -> bool:
    while (answer := ask(question)) not in _YES + _NO:
        print(_("Valid answers: Yes (y or j), No (n), Quit (q)."))
    return answer in _YES


def _insurance_question(played: Round) -> str:
    if played.even_money:
        return _("Take even money? Yes (y) or no (n):")
    return _("Insurance for {chips}? Yes (y) or no (n):").format(chips=chips(played.premium))
