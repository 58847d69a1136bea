"""The rounds against one dealer."""

from math import ceil

from game.cli.narrator import Narrator, card_name
from game.cli.questions import HINT, ask_bet, ask_move, ask_yes_or_no
from game.cli.terminal import BOLD, GREEN, YELLOW, paint
from game.cli.text_game import TextGame, tell_values
from game.cli.tour import facts
from game.modes.tour import Tour, load_plan
from game.rules import CHIP, Bet, Move, events
from game.rules.table import Ending
from game.rules.tour.judge import Grade, Ruling
from game.rules.tour.run import Place
from game.rules.tricks import Trick, TrickRound
from game.words import _, chips, explain, ngettext, number, percent
from game.words.rule_names import move_name
from game.words.tour import bets_text, charm_text, grade_name, prize_text, reason_text, row_name


class TourNarrator(Narrator):
    def _sentence(self, event: events.Event) -> str:
        match event:
            case events.TrickUsed(trick):
                return _("You use a trick: {name}.").format(name=_(load_plan().tricks[Trick(trick)].name))
            case events.HoleSeen(card):
                return _("The dealer's hidden card is {card}.").format(card=card_name(card))
            case events.NextCardSeen(card):
                return _("The next card is {card}.").format(card=card_name(card))
            case events.CardBurned(card):
                return _("You burn {card}.").format(card=card_name(card))
            case events.CardSwapped(_index, card):
                return _("You give up {card}.").format(card=card_name(card))
            case events.RowPaid(_index, _row, name, _count, adds, times):
                if times == 1:
                    return _("{name} pays {adds}.").format(name=row_name(name), adds=bets_text(adds))
                factor = number(float(times), 0 if times.denominator == 1 else 2 if times * 10 % 1 else 1)
                return _("{name}: the win times {factor}.").format(name=row_name(name), factor=factor)
        return super()._sentence(event)


class TourTable(TextGame[Tour]):
    narrator = TourNarrator

    def play(self) -> None:
        """Until the bank breaks or the run ends."""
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

    def _quote_dealer(self, moment: str) -> None:
        run = self.game.run
        assert run.dealer
        lines = run.dealer.lines[moment]
        print(
            _("{dealer} says: {line}").format(
                dealer=_(run.dealer.name), line=_(lines[run.setup.seed % len(lines)])
            )
        )

    def tell_standing(self) -> None:
        tour = self.game
        facts.tell_standing(tour)
        if tour.run.must_break(tour.tricks_used):
            needed = number(ceil(tour.run.net_needed(tour.tricks_used) / CHIP))
            line = _("The last minute: the multiplier is doubled, and a win of {chips} breaks the bank.")
            print(paint(line.format(chips=needed), YELLOW))

    def ask_bet(self) -> Bet:
        tour = self.game
        return ask_bet(tour.rules, tour.bankroll, tour.suggested_bet, facts.about_run(tour))

    def take_turn(self, played: TrickRound) -> None:
        tour = self.game
        if isinstance(played.events[-1], events.TrickUsed):
            self.tell_standing()  # a trick that showed no card has changed a figure
        pockets = {str(pocket): trick for pocket, trick in enumerate(tour.run.pockets, 1)}
        names = {key: _(tour.run.plan.tricks[trick].name) for key, trick in pockets.items()}
        while not isinstance(answer := ask_move(played, names, facts.about_hand(tour)), Move):
            if answer == HINT:
                self._offer_hint()
            elif refusal := played.trick_refusal(pockets[answer]):
                print(explain(refusal))
            else:
                tour.use(pockets[answer])
                self.wait_for_save()
                return
        self.make_move(answer)

    def _offer_hint(self) -> None:
        tour = self.game
        assert tour.round and tour.advice
        free = tour.aided or tour.run.must_break(tour.tricks_used)
        question = _("After a hint, this move cannot raise the multiplier. Hear it? Yes (y) or no (n):")
        if not (free or ask_yes_or_no(question)):
            return
        tour.take_aid()
        self.wait_for_save()
        ruling = tour.advice.result()
        assert isinstance(ruling, Ruling)
        reason = tour.reason(tour.advice).result()
        why = reason_text(tour.run.plan, reason) if reason else ""
        print(paint(_("Hint: {move}. {why}").format(move=move_name(ruling.best), why=why).strip(), YELLOW))
        if not ruling.for_bank:
            tell_values(ruling, tour.round.hand.stake)
            return
        for move in sorted(ruling.values, key=lambda move: -ruling.values[move]):
            line = _("{move} breaks the bank with a chance of {chance}.")
            print(line.format(move=move_name(move), chance=percent(ruling.values[move], 1)))

    def tell_verdict(self) -> None:
        tour, choice = self.game, self.game.choices[-1]
        judged = tour.judgement(choice)
        parts = [_("Verdict: {grade}.").format(grade=grade_name(judged.grade))]
        if judged.grade in (Grade.BOOK, Grade.MISTAKE):
            line = _("{move} was better, by {chips} on average.") if judged.cost else _("{move} was better.")
            parts.append(line.format(move=move_name(judged.best), chips=chips(judged.cost)))
        if tour.is_free(choice):
            parts.append(_("This one is free."))
        if judged.grade is not Grade.GOOD and (reason := tour.reason(choice.advice).result()):
            parts.append(reason_text(tour.run.plan, reason))
        print(paint(" ".join([*parts, facts.multiplier_text(tour.multiplier)]), YELLOW))

    def _tell_scoring(self) -> None:
        tour, run, scoring = self.game, self.game.run, self.game.scoring
        assert scoring
        if scoring.taken:
            multiplier = number(scoring.multiplier, 1 if scoring.multiplier % 1 else 0)
            line = _("{chips} times {multiplier} takes {taken} from the bank.")
            print(line.format(chips=chips(scoring.net), multiplier=multiplier, taken=number(scoring.taken)))
        for held in run.build.charms:
            if held.id in scoring.grown:
                charm = run.plan.charms[held.id]
                print(_("{name} grows.").format(name=_(charm.name)), charm_text(charm, held.growth))
        if reward := tour.reward:
            line = ngettext(
                "The bank is broken! You get {chips} chips, and the clock goes back {count} minute.",
                "The bank is broken! You get {chips} chips, and the clock goes back {count} minutes.",
                reward.minutes,
            )
            print(paint(line.format(chips=number(reward.chips), count=reward.minutes), GREEN))
            if reward.prize:
                print(_("Your prize: {prize}.").format(prize=prize_text(run, reward.prize)))
