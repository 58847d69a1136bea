"""A run from its greeting to its goodbye."""

from contextlib import suppress

from game.cli.dialogue.questions import ask_among, ask_yes_or_no
from game.cli.dialogue.terminal import BOLD, GREEN, QuitError, paint
from game.cli.tour import facts
from game.cli.tour.bar import visit_bar
from game.cli.tour.charms import reorder_prompt, reordering
from game.cli.tour.rounds import TourTable
from game.cli.tour.signing import sign_score
from game.cli.tour.summary import tell_daily_result, tell_feat, tell_summary
from game.modes.tour import Origin, Tour, daily
from game.rules.tour.run import Place
from game.words import _, chips, day, number
from game.words.tour import clock_text, prize_text
from game.words.tour_verdicts import what_the_judge_counts


class TextTour:
    def __init__(self, tour: Tour, rehearsal: bool) -> None:
        self._tour, self._run = tour, tour.run
        self._table = TourTable(tour, rehearsal)
        self._feats_told = 0

    @property
    def _unlocks(self) -> bool:
        return self._tour.origin in (Origin.NEW, Origin.DAILY) and not self._table.rehearsal

    def play(self) -> None:
        steps = {
            Place.DOORS: self._choose_door,
            Place.TABLE: self._table.play,
            Place.BAR: lambda: visit_bar(self._tour, self._table.wait_for_save),
            Place.SUMMIT: self._choose_at_summit,
        }
        self._greet()
        with suppress(QuitError):
            while not self._tour.ending:
                print()
                steps[self._run.place]()
                self._table.wait_for_save()
                self._tell_new_feats()
            self._finish()
        self._say_goodbye()

    def _greet(self) -> None:
        tour, run = self._tour, self._run
        self._table.mark_as_last()
        tour.save()
        print(paint(_("Welcome to the Tour of Midnight 21."), BOLD))
        self._table.tell_whether_saving()
        if not run.challenge and (date := daily.date_of(run.setup.seed)):
            print(_("This is the daily run of {date}.").format(date=day(date)))
        if tour.origin is Origin.DAILY:
            print(_("It is your first try at this daily run, and the only one that counts."))
        if tour.origin is Origin.REPLAY:
            tell_daily_result(tour)
            print(_("This run is a replay, so it earns no high score and unlocks nothing."))
        guest, tier = run.plan.guests[run.setup.guest], run.plan.tiers[run.setup.tier - 1]
        line = _("Guest: {guest}. Tier {number}: {tier}. The run's code: {code}.")
        print(
            line.format(
                guest=_(guest.name), number=run.setup.tier, tier=_(tier.name), code=run.setup.code(run.plan)
            )
        )
        facts.tell_house_rules(run)
        if tour.tally.rounds or run.place is not Place.DOORS:
            line = _("Your run goes on, with {chips} chips and a score of {score}.")
            print(line.format(chips=chips(run.chips), score=number(run.score)))
        else:
            if run.free_mistakes:
                print(_("Get closer to 21 than the dealer, without going over."))
            print(_("Break each dealer's bank before midnight. Each round costs a minute."))
            print(_("You win and lose chips as in plain blackjack. They are also your money at the bar."))
            print(
                _("A win also takes from the bank: your bet and what your charms add, times the multiplier.")
            )
            if run.terms.sleeve:
                print(_("Before your first move, you may swap the card up your sleeve for one of your two."))
            print(_("Good moves raise the multiplier, and mistakes lower it."), what_the_judge_counts())
            if run.free_mistakes:
                print(_("Your first {count} mistakes are free.").format(count=run.free_mistakes))
                print(_("A charm makes some wins take more, which can change the right move."))
            facts.tell_build(tour)
        print(_("Type help at any question for its answers, and q to quit."))

    def _choose_door(self) -> None:
        run = self._run
        print(
            paint(_("Floor {number}: {name}.").format(number=run.floor_number, name=_(run.floor.name)), BOLD)
        )
        print(
            _("The floor's boss: {dealer}").format(dealer=facts.opponent_text(run, run.boss, run.table + 1))
        )
        if clock := clock_text(run, run.table):
            print(clock)
        doors = {}
        for place, door in enumerate(run.doors, 1):
            assert door.prize
            dealer, prize = facts.opponent_text(run, door, run.table), prize_text(run, door.prize)
            print(
                _("Door {number}: {dealer} Prize: {prize}.").format(number=place, dealer=dealer, prize=prize)
            )
            doors[str(place)] = _(run.plan.dealers[door.dealer].name)
        asides = facts.about_run(self._tour) | reordering(self._tour, self._table.wait_for_save)
        chosen = ask_among(_("Which door, 1, 2 or 3?") + reorder_prompt(run), doors, asides)
        self._tour.open_door(int(chosen) - 1)

    def _choose_at_summit(self) -> None:
        print(paint(_("You have broken every bank, and cleared the Tour."), GREEN))
        question = _("Go on until the banks outgrow you? Yes (y) or no (n):")
        self._tour.leave_summit(go_on=ask_yes_or_no(question))

    def _tell_new_feats(self) -> None:
        for feat in self._tour.new_feats[self._feats_told :] if self._unlocks else ():
            tell_feat(self._run.plan, feat)
        self._feats_told = len(self._tour.new_feats)

    def _finish(self) -> None:
        """Sum up the run, and sign or forget it. Quitting here keeps the run, to be signed later."""
        tour = self._tour
        print()
        tell_summary(tour, unlocks=self._unlocks)
        if place := tour.rank:
            sign_score(tour, place)
        else:
            tour.forget()
        self._table.wait_for_save()

    def _say_goodbye(self) -> None:
        if self._table.is_saved and self._tour.store.get(self._tour.slot):
            print(_("Your run is saved, and will go on from here."))
        print(paint(_("Goodbye. Your score is {score}.").format(score=number(self._run.score)), BOLD))
