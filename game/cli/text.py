"""`text`: the same game in a terminal."""

import sys
from argparse import Namespace
from contextlib import closing, suppress

from game import words
from game.analysis.coach import Coach
from game.cli import options
from game.cli.narrator import Narrator
from game.cli.questions import ask_another_round, ask_bet, ask_move
from game.cli.terminal import BOLD, YELLOW, QuitError, ask, paint
from game.modes import saved
from game.modes.casino import Casino
from game.rules import CHIP, Move, Round
from game.rules.table import Ending
from game.settings import Settings
from game.store import Store
from game.words import _, chips
from game.words.advice import mistake_text, why
from game.words.rule_names import changed_table_text, move_name, rule_summary


def run(args: Namespace) -> int:
    key, rules = options.chosen_table(args)
    stacked, folder = options.stacked_cards(args), options.data_dir(args)
    rehearsal = options.is_rehearsal(args)
    with closing(Store.rehearsal(folder) if rehearsal else Store.open(folder)) as store:
        settings = Settings.load(store)
        if settings.language and not args.lang:
            words.set_language(settings.language)
        if store.notice:
            print(store.notice, file=sys.stderr)
        game = Casino.sit(key, rules, store, Coach(inline=True), options.seeded_random(args))
        if notice := saved.take_notice(store):
            print(notice, file=sys.stderr)
        game.shoe.stack(stacked)
        TextGame(game, settings.coach, rehearsal).play()
    return 0


class TextGame:
    def __init__(self, game: Casino, coaching: str, rehearsal: bool) -> None:
        self._game = game
        self._coaching = coaching
        self._rehearsal = rehearsal
        self._warned = False

    def play(self) -> None:
        self._greet()
        with suppress(QuitError):
            while not self._game.ending:
                self._ask_about_new_rules()
                game = self._game
                self._play_round(self._resume(game.round) if game.round else self._deal())
                if game.ending or not ask_another_round():
                    break
        self._say_goodbye()

    def _greet(self) -> None:
        rules = self._game.rules
        print(paint(_("Welcome to Midnight 21, at the {table} table.").format(table=rules.name), BOLD))
        print("; ".join(rule_summary(rules)))
        print(_("Type ? at a move for a hint, and q at any time to quit."))
        if self._rehearsal:
            print(paint(_("This game is seeded or stacked: nothing is saved."), YELLOW))
        self._game.saved = self._game.store.commit()
        self._wait_for_save()

    def _ask_about_new_rules(self) -> None:
        """It takes a whole word to give up a bankroll, since `y` is typed all the time."""
        game = self._game
        if not (game.new_rules and game.ended_by_new_rules):
            return
        print(paint(changed_table_text(game.new_rules, game.bankroll), YELLOW))
        question = _("Enter plays on under the old rules. Type new to start again with {chips}:")
        while (answer := ask(question.format(chips=words.number(game.new_rules.bankroll)))) not in (
            "",
            "new",
        ):
            pass
        if answer:
            self._game = game.start_again()
            self._wait_for_save()
        else:
            game.keep_old_rules()

    def _resume(self, played: Round) -> Round:
        staked = sum(map(sum, played.bets)) * CHIP
        self._mark_as_last()
        print()
        self._tell_bankroll()
        print(_("Resuming your round, with a bet of {chips}.").format(chips=chips(staked)))
        return played

    def _deal(self) -> Round:
        game = self._game
        print()
        if game.just_shuffled and game.rules.shuffle == "cut-card":
            print(_("The dealer shuffles the shoe."))
        self._tell_bankroll()
        bet = ask_bet(game.rules, game.bankroll, game.last_bets[0].main if game.last_bets else None)
        self._mark_as_last()
        game.deal([bet])
        assert game.round
        return game.round

    def _mark_as_last(self) -> None:
        """For the window's Continue."""
        saved.mark_as_last(self._game.store, self._game.mode, self._game.key)

    def _play_round(self, played: Round) -> None:
        game, narrator = self._game, Narrator(played)
        self._wait_for_save()
        narrator.tell()
        while not played.result:
            narrator.tell_turn()
            if self._coaching == "hints":
                self._hint()
            while (move := ask_move(played)) is None:
                self._hint()
            game.play(move)
            self._wait_for_save()
            verdict = game.choices[-1].verdict()
            if not verdict.good and self._coaching != "off":
                print(paint(_("Coach: {advice}").format(advice=mistake_text(verdict)), YELLOW))
            narrator.tell()
        game.close_round()
        self._wait_for_save()
        print(_("You now have {chips} chips.").format(chips=chips(game.bankroll)))

    def _hint(self) -> None:
        game = self._game
        assert game.round and game.position and game.advice
        game.take_aid()
        self._wait_for_save()
        advice, stake = game.advice.result(), game.round.hand.stake
        hint = _("Hint: {move}. {why}").format(move=move_name(advice.best), why=why(game.position, advice))
        print(paint(hint, YELLOW))
        for move in sorted(advice.values, key=lambda move: -advice.values[move]):
            worth = round(advice.values[move] * stake)
            line = (
                _("{move} wins {chips} on average.") if worth >= 0 else _("{move} loses {chips} on average.")
            )
            print(line.format(move=move_name(move), chips=chips(abs(worth))))
        if Move.HIT in advice.values:
            print(_("Chance of busting on a hit: {chance}.").format(chance=words.percent(advice.bust_chance)))

    def _wait_for_save(self) -> None:
        """Nothing is shown before it is on the disk, or known not to be."""
        self._game.saved.result()
        failing = self._game.store.failing
        if failing != self._warned:
            warning = _("Not saving: the save file cannot be written. Play goes on.")
            sys.stdout.flush()
            print(warning if failing else _("Saving again."), file=sys.stderr)
        self._warned = failing

    def _tell_bankroll(self) -> None:
        print(_("Bankroll: {chips}.").format(chips=chips(self._game.bankroll)))

    def _say_goodbye(self) -> None:
        game = self._game
        if game.ending is Ending.GOAL:
            print(_("Game over: you have reached the goal, and won."))
        elif game.ending:
            print(_("Game over: you are broke."))
        elif game.round and not (self._rehearsal or game.store.failing):
            print(_("Your round is saved, and will go on with the same cards."))
        print(paint(_("Goodbye. Your final bankroll is {chips}.").format(chips=chips(game.bankroll)), BOLD))
