"""What the text game asks. Each question is asked again, with its valid answers, until it gets one."""

from game.cli.terminal import ask
from game.rules import CHIP, Bet, BetError, Move, Round, Rules
from game.rules.bets import check_bets
from game.rules.spelling import read_number
from game.words import _, chips, explain, number, ungrouped
from game.words.rule_names import move_name, refusal_text

_YES = "y", "j", "yes", "ja", "是"
_NO = "n", "no", "nein", "nej", "否"
_LETTERS = {Move.HIT: "h", Move.STAND: "s", Move.DOUBLE: "d", Move.SPLIT: "p", Move.SURRENDER: "r"}


def ask_bet(rules: Rules, bankroll: int, last: int | None) -> Bet:
    low, high = number(rules.min_bet), number(min(rules.max_bet, bankroll // CHIP))
    question = _("Your bet, {low} to {high}?").format(low=low, high=high)
    if last and rules.min_bet <= last <= min(rules.max_bet, bankroll // CHIP):
        question = _("Your bet, {low} to {high}, or Enter for {last}?").format(
            low=low, high=high, last=number(last)
        )
    while True:
        answer = ask(question)
        amount = read_number(ungrouped(answer) or last)
        if amount is not None and amount.denominator == 1:
            try:
                check_bets(rules, [Bet(int(amount))], bankroll)
            except BetError as error:
                print(explain(error), end=" ")
            else:
                return Bet(int(amount))
        print(_("Type a whole number from {low} to {high}, or q to quit.").format(low=low, high=high))


def ask_move(played: Round) -> Move | None:
    """None asks for a hint."""
    insuring = Move.INSURE in played.legal_moves
    letters = {Move.INSURE: "y", Move.DECLINE: "n"} if insuring else _LETTERS
    answers = {word: move for move in Move for word in (str(move), move_name(move).casefold())}
    answers |= {letter: move for move, letter in _LETTERS.items()}
    answers |= dict.fromkeys(_YES, Move.INSURE if insuring else Move.HIT)
    answers |= dict.fromkeys(_NO, Move.DECLINE if insuring else Move.STAND)
    choices = ", ".join(f"{move_name(move)} ({letters[move]})" for move in played.legal_moves)
    question = _insurance_question(played) if insuring else _("Your move: {choices}?").format(choices=choices)
    while (answer := ask(question)) not in ("?", "hint", "help"):
        if answer in answers:
            refusal = played.refusal(answers[answer])
            if refusal is None:
                return answers[answer]
            print(refusal_text(refusal, played.rules), end=" ")
        print(_("Valid answers: {choices}, Hint (?), Quit (q).").format(choices=choices))
    return None


def ask_another_round() -> bool:
    while (answer := ask(_("Another round? Yes (y) or no (n):"))) not in _YES + _NO:
        print(_("Valid answers: Yes (y or j), No (n), Quit (q)."))
    return answer in _YES


def _insurance_question(played: Round) -> str:
    if played.even_money:
        return _("Take even money? Yes (y) or no (n):")
    return _("Insurance for {chips}? Yes (y) or no (n):").format(chips=chips(played.premium))
