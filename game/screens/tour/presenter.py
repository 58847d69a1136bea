"""The Tour at the table."""

import random
from collections.abc import Sequence
from concurrent.futures import Future

from game.device.intents import Intent, Press
from game.modes.game import Choice
from game.modes.tour import Tour
from game.rules import CHIP, Bet, Move, Outcome, Position, Rules
from game.rules.advice import Advice
from game.rules.bets import highest_bet
from game.rules.events import Event, RoundSettled
from game.rules.hand import SWAPS
from game.rules.table_rules import Ending
from game.rules.tour.betting import rounds_to_break
from game.rules.tour.judge import ORDINARY, TourAdvice, VerdictKind
from game.rules.tricks import Trick
from game.screens.navigator import Navigator
from game.screens.tour.between import Between
from game.screens.tour.charms.mover import order_tip
from game.screens.tour.holdings import holdings
from game.screens.tour.hud import TourHud
from game.screens.tour.table import acts, broken_bank, verdicts
from game.screens.tour.table.between_rounds import BetweenRounds
from game.screens.tour.table.count_up import CountUp
from game.screens.tour.table.outlook import Outlook
from game.states.context import TableContext
from game.states.page import Interlude, TablePage
from game.states.presenter import READING_TIME, Holding, Line, Presenter, SetBet, SwapWords
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table import layout, move_bar
from game.view.table.dealer import Mood
from game.view.table.furniture import Note
from game.view.table.sprites import TRAVEL
from game.view.widgets.buttons import Button
from game.view.widgets.chart import ChartMarks, plain_style
from game.words import _, explain, number, percent
from game.words.tour import last_round_text, pace_text, rank_name, second_bet_text
from game.words.tour_verdicts import choice_name, hand_name, reason_text, verdict_kind_name

_REMARKS = 0.4  # The dealer remarks on this share of plain wins and losses.
_FEAT_SECONDS = 2.2
_BRISK_SHUFFLE = 2.5  # A charm may change the shoe in every round, so that shuffle is this much quicker.


class TourPresenter(Presenter):
    hud: TourHud
    judges_every_move = True
    repeats_bets = chart_is_a_hint = rail_is_free = False

    def __init__(self, navigator: Navigator, table: TableContext, tour: Tour) -> None:
        super().__init__(table, TourHud(table, tour))
        self._tour = tour
        self._between = Between(navigator, table, tour)
        self._between_rounds = BetweenRounds(table, self.hud)
        self._used: int | None = None  # the pocket whose trick is yet to be shown
        # In a resumed round, the multiplier is shown anew once the moves have been judged again.
        self._resumed = bool(tour.round and tour.choices)
        self._feats_shown = len(tour.new_feats)
        self._suggested = 0  # The bet suggested for the previous round.

    def opening_bets(self) -> Sequence[Bet]:
        """Offer the suggested bet, unless the player chose another in the previous round at this table."""
        tour, previous = self._tour, self._suggested
        self._suggested = tour.suggested_bet
        if previous and tour.last_bets and tour.last_bets[0].main != previous and not tour.run.must_break():
            return (Bet(min(tour.last_bets[0].main, highest_bet(tour.rules, tour.bankroll))),)
        return (Bet(self._suggested),)

    def set_bets(self) -> Sequence[SetBet]:
        tour = self._tour
        highest = highest_bet(tour.rules, tour.bankroll)
        suggested = _("As much as you can lose a few times over, and more when time is short.")
        return (
            SetBet(_("Lowest"), tour.rules.min_bet, _("The least that this table takes.")),
            SetBet(_("Suggested"), tour.suggested_bet, suggested),
            SetBet(_("Highest"), highest, _("The most that you can bet here.")),
        )

    def open_betting(self) -> None:
        super().open_betting()
        self._between_rounds.open()
        if self._tour.run.must_break():
            self.hud.multiplier.verdict = None
            self.table.stage.sound("last-minute")
            line = _("The multiplier is doubled. Break the bank now!")
            self.table.effects.announce(_("Last round"), line, theme.CORAL, 2.6, layout.LOW_BANNER_Y)
        elif not self.table.effects.banner:
            self._announce_feat()

    def intercept(self, press: Press) -> bool:
        self.hud.skipping |= Intent.POINT not in press.intents and not press.repeated
        return self._between_rounds.handle(press)

    def bet_prompt(self, staked: int) -> Line | None:
        tour, mover = self._tour, self._between_rounds.mover
        if mover.active:
            return f"{mover.advice} {order_tip()}", theme.CYAN
        if tour.rules.ending(tour.bankroll - staked * CHIP) is Ending.BROKE and not tour.run.must_break():
            return _("If you lose this bet, you are out of chips."), theme.CORAL
        return self.move_prompt()

    def bet_caption(self, staked: int) -> str:
        run = self._tour.run
        if self.table.effects.banner or run.must_break() or not staked:
            return ""
        return pace_text(staked, rounds_to_break(run, staked))

    def move_prompt(self) -> Line | None:
        run, tricks = self._tour.run, self._tour.tricks_used
        return (last_round_text(run, tricks), theme.CORAL) if run.must_break(tricks) else None

    def swap_words(self, swap: Move) -> SwapWords:
        question = self._tour.question
        assert question
        after, given = question.after_swap(swap), question.position.player[SWAPS.index(swap)]
        hand = hand_name(after.position.player, after.position.rules, split=after.position.hands > 1)
        text = _("Give up the {card} for the {other} up your sleeve. That makes {hand}.")
        meaning = text.format(card=rank_name(given), other=rank_name(question.sleeve), hand=hand)
        return SwapWords(choice_name(swap, question.position.player), f"= {hand}", meaning)

    def open_choice(self) -> None:
        self.hud.outlook = Outlook.of(self._tour)

    def close_choice(self) -> None:
        self.table.note = None
        self.hud.outlook = None

    def buttons(self, *, choosing: bool) -> list[Button]:
        def refusal(trick: Trick) -> str:
            why = self._tour.round.trick_refusal(trick) if choosing and self._tour.round else None
            return explain(why) if why else ""

        rail = self.hud.rail
        # In a round, empty places get no tip: the pointer rests on the place of a trick just used.
        empty = [] if self.table.tableau.hands else rail.empty_places()
        things = rail.buttons(self._use if choosing else None, refusal)
        return [*things, *empty, *self._between_rounds.buttons(), *self.hud.labels()]

    def _use(self, pocket: int) -> None:
        if self.table.guard.deliberate():
            self.table.message = None
            self.table.playback.pending.extend(self._tour.use(self.hud.rail.pockets[pocket]))
            self._used = pocket

    def update(self) -> None:
        tour = self._tour
        self._between_rounds.update()
        changed_shoe = tour.scoring and any(act.deed in acts.CHANGES_SHOE for act in tour.scoring.acts)
        self.pace = _BRISK_SHUFFLE if changed_shoe and self.table.tableau.shuffling else 1
        if tour.round and not tour.choices:
            self.hud.multiplier.verdict = None
        if self._resumed and tour.round and tour.judged:
            self._resumed = False
            self.hud.multiplier.change_to(tour.multiplier)
        if self._used is not None and tour.saved.done():
            self._show_trick(self._used)
            self._used = None

    def _show_trick(self, pocket: int) -> None:
        hud, tour = self.hud, self._tour
        place = hud.rail.pocket(pocket).center
        del hud.rail.pockets[pocket]
        hud.stage.sound("trick", place[0])
        hud.effects.sparks(place, 12, theme.CYAN)
        if tour.minutes > hud.clock.minutes.target:
            hud.wind_back(tour.minutes)
        if change := hud.multiplier.change_to(tour.multiplier):
            hud.effects.pop(number(change, signed=True), hud.multiplier.place, theme.MAGENTA, 1)

    def hear(self, choice: Choice) -> None:
        hud, tour, verdict = self.hud, self._tour, self._tour.verdict_on(choice)
        moves = tour.choices.index(choice) + 1  # a slow judge may bring several verdicts at once
        hud.multiplier.change_to(tour.scoring.multiplier if tour.scoring else tour.marks(moves).in_force)
        kind = verdict.kind
        hud.multiplier.verdict = verdicts.stamp(verdict), verdicts.COLOURS[kind]
        hud.stage.sound(verdicts.SOUNDS[kind], hud.multiplier.place[0])
        if kind is not VerdictKind.GOOD:
            self.table.note = choice
            tour.reason(choice.advice)  # It takes a moment to work out.
        if kind is VerdictKind.BRILLIANT:
            self._show_brilliant()
        elif kind is VerdictKind.MISTAKE:
            hud.dealer.feel(Mood.SMUG)
        elif verdict.change > 0:
            hud.effects.sparks(hud.multiplier.top, 6, theme.MINT)

    def _show_brilliant(self) -> None:
        hud, effects = self.hud, self.table.effects
        hud.dealer.feel(Mood.SHOCKED)
        effects.announce(
            verdict_kind_name(VerdictKind.BRILLIANT), _("You beat the book."), theme.MAGENTA, 1.4
        )
        effects.shine(hud.multiplier.place, 420, 1.3, theme.MAGENTA, theme.CYAN)
        effects.sparks(hud.multiplier.top, 18, theme.MAGENTA)
        effects.sparks((0, layout.BANNER_Y), 14, theme.CYAN)

    def note(self, choice: Choice) -> Note | None:
        if (take := self.hud.take) and take.size and take.size.rays:  # Its plaque would cover the note.
            return None
        verdict = self._tour.verdict_on(choice)
        cleared = verdict.kind is VerdictKind.BRILLIANT and not self.table.tableau.hands
        if self.hud.outlook or cleared:  # The full note would read as advice on what comes next.
            return verdicts.past_note(verdict, choice.position)
        advice = choice.advice.result()
        assert isinstance(advice, TourAdvice)
        return verdicts.note(
            verdict, advice, self._reason(choice.advice, choice.position), choice.position.rules
        )

    def _reason(self, advice: Future[Advice], position: Position) -> str:
        """Word the reason for the advice, or return "" until it is worked out."""
        asked = self._tour.reason(advice)
        if not asked.done():
            self.table.stage.wake()
            return ""
        return reason_text(self._tour.run.plan, asked.result(), split=position.hands > 1)

    def move_note(self, move: Move) -> str:
        take = self.hud.outlook.usual_takes.get(move) if self.hud.outlook else None
        narrow = Move.SURRENDER in move_bar.offered(self.hud.rules)  # Five buttons share the bar.
        text = _("win: ~{amount}") if narrow else _("if won: about {amount}")
        return text.format(amount=number(take)) if take else ""

    def move_tip(self, move: Move) -> str:
        return second_bet_text(move)

    def hint_cost(self) -> str:
        free = self._tour.run.must_break(self._tour.tricks_used)
        return "" if free else _("A hinted move does not raise the multiplier.")

    def hint_text(self, position: Position, advice: Advice) -> str:
        assert self._tour.advice
        best = _("Best: {move}.").format(move=choice_name(advice.best, position.player, position.rules))
        figures = self.hint_figure(advice, advice.best, 0)[1]
        return " ".join(filter(None, (best, self._reason(self._tour.advice, position), figures)))

    def hint_figure(self, advice: Advice, move: Move, stake: int) -> tuple[str, str]:
        if isinstance(advice, TourAdvice) and advice.for_bank:
            return percent(advice.values[move]), _("The figure is its chance of breaking the bank.")
        worth = number(round(advice.expected(move, stake) / CHIP), signed=True)
        return _("worth {amount}").format(amount=worth), _("Worth is the average take, less the chips lost.")

    def chart_of(self, position: Position | None) -> tuple[Rules, Position | None]:
        return ORDINARY, position._replace(rules=ORDINARY, dealer=position.dealer[0]) if position else None

    def chart_marks(self) -> ChartMarks | None:
        caption = _(
            "The book is free, and blind to your charms and shoe. Your hand is on the left, the dealer's on "
            "top. A small letter is the move if the first is not allowed; else hit."
        )
        return ChartMarks(plain_style, caption)

    def count_up(self, events: Sequence[Event], net: int) -> Script:
        scoring = self._tour.scoring
        assert scoring
        self.hud.skipping = False  # A press that hurried the dealer only hurries the charms.
        self.hud.multiplier.change_to(scoring.multiplier)
        yield from CountUp(self.hud, scoring, net).play(events)

    def celebrate(self, events: Sequence[Event], net: int) -> Script:
        hud, outcomes = self.hud, [hand.outcome for hand in self.table.tableau.hands]
        if self._tour.reward:
            self.table.note = None  # The note would hide what the dealer says.
            yield from broken_bank.burst(hud, self._tour.reward)
        elif net > 0:
            self._remark("blackjack" if Outcome.BLACKJACK in outcomes else "win")
        else:
            yield from super().celebrate(events, net)
            if net:
                hud.dealer.feel(Mood.SMUG)
                self._remark("bust" if Outcome.BUST in outcomes else "lose")

    def _remark(self, moment: str) -> None:
        if not self._tour.ending and (moment == "blackjack" or random.random() < _REMARKS):
            self.hud.speak(moment)

    def result_shown(self, result: RoundSettled) -> Script:
        """Let the charms act while the result is read. A win was already read during the count."""
        assert self._tour.scoring
        pause = TRAVEL + READING_TIME * (result.net <= 0)
        for step in acts.Acts(self.hud).play(self._tour.scoring.acts):
            pause -= step
            yield step
        yield max(pause, 0)

    def after_round(self) -> Script:
        hud, tour = self.hud, self._tour
        assert tour.scoring
        hud.tableau.bankroll.roll_to(hud.tableau.bankroll.target + acts.interest(tour.scoring.acts))
        if not (tour.reward or tour.ending) and (fall := tour.run.multiplier - tour.scoring.multiplier) < 0:
            hud.multiplier.change_to(tour.run.multiplier)  # A tier's rule lowers it for a lost hand.
            hud.effects.pop(number(fall), hud.multiplier.place, theme.CORAL, 1)
        hud.spend_round()
        if tour.reward:
            self.table.note = hud.multiplier.verdict = None
            yield from broken_bank.reward(hud, tour.reward)
        elif tour.ending in (Ending.MIDNIGHT, Ending.BROKE):
            hud.dealer.feel(Mood.SMUG)
            hud.speak("missed" if tour.ending is Ending.MIDNIGHT else "lose")
            yield 1.6
        while self._announce_feat():
            yield _FEAT_SECONDS
        if tour.reward and not (tour.ending or tour.reward.dealer_beaten):
            hud.effects.banner, self._suggested = None, 0
            yield from broken_bank.next_bank(hud, self.table)
        elif tour.reward and not (tour.ending or hud.effects.calm):
            hud.effects.banner = None
            yield from hud.shut_doors()

    def _announce_feat(self) -> bool:
        """Announce the next new feat, and return whether there was one."""
        for feat in self._tour.new_feats[self._feats_shown :][:1]:
            self._feats_shown += 1
            self.table.stage.sound("feat")
            title = _("Feat: {name}").format(name=_(feat.name))
            self.table.effects.announce(title, _(feat.text), theme.CYAN, _FEAT_SECONDS, layout.LOW_BANNER_Y)
            return True
        return False

    def interlude(self) -> Interlude | None:
        return self._between.interlude()

    def holdings(self) -> list[Holding]:
        return holdings(self._tour.run)

    def summary(self) -> TablePage:
        return self._between.summary()
