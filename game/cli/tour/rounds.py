"""The rounds against one dealer."""

from game.cli.dialogue.questions import HINT, ask_bet, ask_move, ask_yes_or_no
from game.cli.dialogue.terminal import BOLD, GREEN, YELLOW, paint
from game.cli.dialogue.text_game import TextGame
from game.cli.tour import facts
from game.cli.tour.charms import reorder_prompt, reordering
from game.cli.tour.narrator import TourNarrator
from game.modes.tour import Tour
from game.rules import CHIP, Bet, Move, events
from game.rules.hand import SWAPS
from game.rules.table_rules import Ending
from game.rules.tour.betting import rounds_to_break
from game.rules.tour.judge import TourAdvice, VerdictKind
from game.rules.tour.run import Place
from game.rules.tricks import TrickRound
from game.words import _, explain, number, percent
from game.words.rule_names import offered_name
from game.words.tour import last_round_text, pace_text, reward_lines
from game.words.tour_charms import act_text
from game.words.tour_verdicts import (
    choice_name,
    hand_name,
    reason_text,
    tour_verdict_text,
    verdict_name,
    what_the_judge_counts,
)


class TourTable(TextGame[Tour]):
    narrator = TourNarrator

    def play(self) -> None:
        """Play rounds until the dealer is beaten or the run ends."""
        tour, run = self.game, self.game.run
        assert run.dealer
        line = _("Floor {number}, {floor}. Your dealer: {dealer}.")
        print(
            paint(
                line.format(number=run.floor_number, floor=_(run.floor.name), dealer=_(run.dealer.name)), BOLD
            )
        )
        self._quote_dealer("greet")
        facts.tell_rule(run)
        while run.place is Place.TABLE and not tour.ending:
            self.play_round()
            self._tell_scoring()
        self._quote_dealer({None: "cleared", Ending.MIDNIGHT: "missed"}.get(tour.ending, "lose"))

    def _quote_dealer(self, moment: str, turn: int | None = None) -> None:
        run = self.game.run
        assert run.dealer
        lines = run.dealer.lines[moment]
        line = lines[(run.setup.seed if turn is None else turn) % len(lines)]
        print(_("{dealer} says: {line}").format(dealer=_(run.dealer.name), line=_(line)))

    def tell_standing(self) -> None:
        tour = self.game
        facts.tell_standing(tour)
        if tour.run.must_break(tour.tricks_used):
            doubled = _("The multiplier is doubled. Break the bank now!")
            print(paint(f"{last_round_text(tour.run, tour.tricks_used)} {doubled}", YELLOW))

    def ask_bet(self) -> Bet:
        tour = self.game
        if not tour.run.must_break():
            print(pace_text(tour.suggested_bet, rounds_to_break(tour.run, tour.suggested_bet)))
        asides = facts.about_run(tour) | reordering(tour, self.wait_for_save)
        return ask_bet(tour.rules, tour.bankroll, tour.suggested_bet, asides, reorder_prompt(tour.run))

    def take_turn(self, played: TrickRound) -> None:
        tour = self.game
        if isinstance(played.events[-1], events.TrickUsed):
            self.tell_standing()  # a trick that showed no card has changed a figure
        facts.tell_outlook(tour)
        pockets = {str(pocket): trick for pocket, trick in enumerate(tour.run.pockets, 1)}
        names = {key: _(tour.run.plan.tricks[trick].name) for key, trick in pockets.items()}
        while not isinstance(answer := ask_move(played, names, facts.about_hand(tour), self._name_of), Move):
            if answer == HINT:
                self._offer_hint()
            elif refusal := played.trick_refusal(pockets[answer]):
                print(explain(refusal))
            else:
                tour.use(pockets[answer])
                self.wait_for_save()
                return
        self.make_move(answer)

    def _name_of(self, move: Move) -> str:
        """Name a move. A swap's name includes the hand that it makes."""
        question = self.game.question
        assert question and self.game.round
        if move not in SWAPS:
            return offered_name(self.game.round, move)
        name = choice_name(move, question.position.player)
        return _("{swap} for {hand}").format(
            swap=name, hand=hand_name(question.after_swap(move).position.player)
        )

    def _offer_hint(self) -> None:
        tour = self.game
        assert tour.round and tour.advice
        free = tour.aided or tour.run.must_break(tour.tricks_used)
        question = _("After a hint, this move cannot raise the multiplier. Hear it? Yes (y) or no (n):")
        if not (free or ask_yes_or_no(question)):
            return
        tour.take_aid()
        self.wait_for_save()
        advice = tour.advice.result()
        assert isinstance(advice, TourAdvice)
        reason = tour.reason(tour.advice).result()
        ranks, why = tour.round.hand.ranks, reason_text(tour.run.plan, reason)
        print(paint(_("Hint: {move}. {why}").format(move=choice_name(advice.best, ranks), why=why), YELLOW))
        if not advice.for_bank:
            print(what_the_judge_counts())
        named = {choice_name(move, ranks): move for move in advice.values}  # A pair's swaps share a name.
        for name in sorted(named, key=lambda name: -advice.values[named[name]]):
            print(_worth_text(advice, named[name], name, tour.round.hand.stake))

    def tell_verdict(self) -> None:
        tour, choice = self.game, self.game.choices[-1]
        verdict, advice = tour.verdict_on(choice), choice.advice.result()
        assert isinstance(advice, TourAdvice)
        parts = [_("Verdict: {grade}.").format(grade=verdict_name(verdict))]
        if verdict.kind is not VerdictKind.GOOD:
            reason = reason_text(tour.run.plan, tour.reason(choice.advice).result())
            parts.append(tour_verdict_text(verdict, advice, reason))
        print(paint(" ".join([*parts, facts.multiplier_text(tour.multiplier)]), YELLOW))

    def _tell_scoring(self) -> None:
        tour, run, scoring = self.game, self.game.run, self.game.scoring
        assert scoring
        if scoring.taken:
            line = _("A take of {take} times {multiplier} takes {taken} from the bank.")
            figures = {name: number(getattr(scoring, name)) for name in ("take", "multiplier", "taken")}
            print(line.format(**figures))
        if scoring.refilled:
            print(_("Your loss puts {amount} into the bank.").format(amount=number(scoring.refilled)))
        for act in scoring.acts:
            print(act_text(run, act))
        if tour.reward:
            print(paint(" ".join([_("The bank is broken!"), *reward_lines(run, tour.reward)]), GREEN))
            if not tour.reward.dealer_beaten:
                self._quote_dealer("next_bank", run.phase - 1)
                facts.tell_rule(run)


def _worth_text(advice: TourAdvice, move: Move, name: str, stake: int) -> str:
    if advice.for_bank:
        line = _("{move} breaks the bank with a chance of {figure}.")
        return line.format(move=name, figure=percent(advice.values[move], 1))
    worth = round(advice.expected(move, stake) / CHIP)
    line = _("{move} gains {figure} on average.") if worth >= 0 else _("{move} loses {figure} on average.")
    return line.format(move=name, figure=number(abs(worth)))
