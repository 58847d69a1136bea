"""`text`: the same game in a terminal."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from game import words
from game.analysis.coach import Coach
from game.cli import options
from game.cli.dialogue.questions import (
    Aside,
    ask_bet,
    ask_from_list,
    ask_move,
    ask_to_start_again,
    ask_yes_or_no,
)
from game.cli.dialogue.terminal import BOLD, YELLOW, QuitError, paint
from game.cli.dialogue.text_game import TextGame, open_store, tell_of_set_aside, tell_values
from game.cli.inputs.table_to_play import table_to_play
from game.cli.outputs.ramp_table import ramp_table
from game.modes.casino import Casino
from game.modes.casino.plans import plan_at
from game.modes.graded import right_moves_of
from game.rules import Bet, Move, Round
from game.rules.counting import Indices
from game.rules.grading import Grading
from game.rules.table_rules import Ending
from game.settings import Settings
from game.words import _, chips
from game.words.advice import bust_chance_text
from game.words.counting import count_text, file_fault_text, indices_note, signed, your_edge_text
from game.words.grading import grading_name, hint_reason, verdict_text
from game.words.planning import bad_bet_text, planned_bet_text
from game.words.rule_names import changed_table_text, move_name, rule_summary, twists


def run(args: Namespace) -> int:
    if args.tour:
        from game.cli.tour.start import run as run_tour

        return run_tour(args)
    options.refuse_without(args, "tour", "tier", "guest", "daily", "code", "challenge")
    key, rules = table_to_play(args)
    stacked = options.stacked_cards(args)
    with open_store(args) as store:
        game = Casino.sit(key, rules, store, Coach(), options.seeded_random(args))
        tell_of_set_aside(store)
        game.shoe.stack(stacked)
        settings = Settings.load(store)
        settings.read_own_files(options.data_dir(args))
        if settings.own.fault_in_use:
            print(paint(file_fault_text(settings.own.fault_in_use), YELLOW))
        TextCasino(game, settings, options.is_rehearsal(args)).play()
    return 0


class TextCasino(TextGame[Casino]):
    def __init__(self, game: Casino, settings: Settings, rehearsal: bool) -> None:
        super().__init__(game, rehearsal)
        self._settings = settings
        self._coaching = settings.coach

    def play(self) -> None:
        self._greet()
        with suppress(QuitError):
            while not self.game.ending:
                self._ask_about_new_rules()
                self._follow_settings()
                self.play_round()
                print(_("You now have {chips} chips.").format(chips=chips(self.game.bankroll)))
                if self.game.ending or not ask_yes_or_no(_("Another round? Yes (y) or no (n):")):
                    break
        self._say_goodbye()

    def _greet(self) -> None:
        rules = self.game.rules
        print(paint(_("Welcome to Midnight 21, at the {table} table.").format(table=rules.name), BOLD))
        print("; ".join(rule_summary(rules)))
        if not self.game.tally.rounds and twists(rules):
            print(*twists(rules))
        print(_("Type ? at a move for a hint, and q at any time to quit."))
        graded = _("Moves are graded by: {grading}. Type e at a bet for the edge of the cards left.")
        print(graded.format(grading=grading_name(self._settings.chosen_grading)))
        print(_("At a bet, type grading to choose how moves are graded, or count to be told the count."))
        if plan_at(self.game.store, self.game.key, rules, self._settings.chosen_count):
            print(_("Your bets are graded by your plan. Type plan at a bet to see it."))
        self.tell_whether_saving()

    def _follow_settings(self) -> None:
        grading, count = self._settings.chosen_grading, self._settings.chosen_count
        if grading is Grading.COUNT and self.game.standard != (grading, count):
            print(_("Working out the indices…"), flush=True)
        self.game.grade_by(grading, count)

    def _ask_about_new_rules(self) -> None:
        game = self.game
        if not (game.new_rules and game.ended_by_new_rules):
            return
        print(paint(changed_table_text(game.new_rules, game.bankroll), YELLOW))
        question = _("Enter plays on under the old rules. Type new to start again with {chips}:")
        if ask_to_start_again(question.format(chips=words.number(game.new_rules.bankroll))):
            self.game = game.start_again()
            self.wait_for_save()
        else:
            game.keep_old_rules()

    def tell_standing(self) -> None:
        print(_("Bankroll: {chips}.").format(chips=chips(self.game.bankroll)))

    def ask_bet(self) -> Bet:
        game = self.game
        self._tell_count(game.shoe.discards)
        if (plan := game.plan) and self._coaching == "hints":
            print(paint(planned_bet_text(*plan.bet(game.shoe.discards, game.rules)), YELLOW))
        last = game.last_bets[0].main if game.last_bets else None
        asides = {
            "e": Aside(_("Your edge"), self._tell_edge),
            "grading": Aside(_("Graded by"), self._choose_grading),
            "count": Aside(_("Show the count"), self._choose_count),
        }
        if plan:
            asides["plan"] = Aside(_("My plan"), lambda: print(*ramp_table(plan, game.rules), sep="\n"))
        bet = ask_bet(game.rules, game.bankroll, last, asides)
        verdict = game.judge_bets([bet])
        if verdict and not verdict.good and self._coaching != "off":
            print(paint(_("Coach: {advice}").format(advice=bad_bet_text(verdict)), YELLOW))
        return bet

    def _choose_grading(self) -> None:
        grading = ask_from_list(_("Graded by"), {grading: grading_name(grading) for grading in Grading})
        self._settings.grading = grading.value
        self._save_settings()

    def _choose_count(self) -> None:
        names = {key: count.name for key, count in self._settings.counts.items()}
        key = ask_from_list(_("Show the count"), {**names, "": _("Off")})
        self._settings.count, self._settings.counted_by = bool(key), key or self._settings.counted_by
        self._save_settings()
        if key and self.game.rules.shuffle == "every-card":
            print(indices_note(self.game.rules, Indices(self._settings.chosen_count, {})))
        self._tell_count(self.game.shoe.discards)

    def _save_settings(self) -> None:
        self._settings.put(self.game.store)
        self.game.saved = self.game.store.commit()
        self.wait_for_save()
        self._follow_settings()

    def _tell_count(self, seen: Sequence[str]) -> None:
        if self._settings.count and self.game.rules.shuffle != "every-card":
            count = self._settings.chosen_count
            running, true = count.after(seen, self.game.rules)
            line = _("{count}: running count {running}, true count {true}.")
            if not count.balanced:
                line = _("{count}: running count {running}.")
            print(line.format(count=count.name, running=signed(running), true=count_text(true)))
            if count.spare_ace:
                print(_("Aces seen: {aces}.").format(aces=sum(card[0] == "A" for card in seen)))

    def _tell_edge(self) -> None:
        from game.odds.shoe_edge import shoe_edge

        count = self._settings.chosen_count
        true, exact, estimate = shoe_edge(self.game.rules, count, self.game.shoe.discards)
        if exact is None:
            print(_("Too few cards are left for an exact edge."))
        else:
            print(_("Your exact edge with the cards left: {edge}.").format(edge=your_edge_text(exact)))
        line = _("{count} estimates {edge}, at a true count of {true}.")
        if not count.balanced:
            line = _("{count} estimates {edge}, at a running count of {true}.")
        print(line.format(count=count.name, edge=your_edge_text(estimate), true=count_text(true)))

    def take_turn(self, played: Round) -> None:
        assert self.game.position
        self._tell_count([*self.game.shoe.discards, *played.face_up])
        if self._coaching == "hints":
            self._hint()
        while not isinstance(answer := ask_move(played), Move):
            self._hint()
        self.make_move(answer)

    def tell_verdict(self) -> None:
        choice = self.game.choices[-1]
        said = verdict_text(choice.verdict(), right_moves_of(choice.advice.result()))
        if said and self._coaching != "off":
            print(paint(_("Coach: {advice}").format(advice=said), YELLOW))

    def _hint(self) -> None:
        game = self.game
        assert game.round and game.position and game.advice
        game.take_aid()
        self.wait_for_save()
        advice = game.advice.result()
        why = hint_reason(game.position, right_moves_of(advice))
        print(
            paint(
                _("Hint: {move}. {why}").format(move=move_name(advice.best, advice.values), why=why), YELLOW
            )
        )
        tell_values(advice, game.round.hand.stake)
        if Move.HIT in advice.values:
            print(bust_chance_text(advice.bust_chance))

    def _say_goodbye(self) -> None:
        game = self.game
        if game.ending is Ending.GOAL:
            print(_("Game over: you have reached the goal, and won."))
        elif game.ending:
            print(_("Game over: you are broke."))
        elif game.round and self.is_saved:
            print(_("Your round is saved, and will go on with the same cards."))
        print(paint(_("Goodbye. Your final bankroll is {chips}.").format(chips=chips(game.bankroll)), BOLD))
