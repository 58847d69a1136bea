"""The History screen, which replays past rounds on their table, card by card."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import chain, repeat
from statistics import fmean

from pygame import FRect

from game.analysis.decisions import take_of
from game.device.intents import Intent, Press
from game.modes.draft import seats_for
from game.modes.seen import SeenCards
from game.modes.tour import load_plan
from game.rules import CHIP, Move, Round
from game.rules.advice import Verdict
from game.rules.bets import staked
from game.rules.events import (
    CardDealt,
    CardPicked,
    CardsSwitched,
    CardSwapped,
    HandSplit,
    HoleDealt,
    HoleSeen,
    HoleShown,
    NextCardSeen,
    RowDealt,
    SleeveDealt,
    SleeveSwapped,
)
from game.rules.grading import RightMoves
from game.rules.hand import SWAPS
from game.rules.record import Record
from game.rules.tour.terms import Terms
from game.rules.tricks import Trick
from game.screens.mistakes import mistakes_in, search
from game.screens.navigator import Navigator
from game.screens.registry import mode_of
from game.states.playback import Playback
from game.states.presenter import Line
from game.store import SavedRound
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import REST, Grid, columns, pad, place, rows
from game.view.drawing.viewport import Portrait, stretched
from game.view.rooms.moving import MovingThing
from game.view.table import furniture, layout
from game.view.table.effects import Effects
from game.view.table.furniture import draw_figure
from game.view.table.shown_hand import Labels, ShownHand, badge
from game.view.table.table_dealer import TableDealer
from game.view.table.tableau import Tableau
from game.view.widgets.buttons import Button
from game.view.widgets.lists import placed
from game.view.widgets.page import FOOTER, draw_page
from game.view.widgets.scene import Scene
from game.words import _, chips, day, number
from game.words.grading import verdict_text
from game.words.rule_names import offered_name
from game.words.tour import bank_name, whole_chips
from game.words.tour_verdicts import better_move_text, choice_name
from game.words.versus import name_of

_STEPS = (
    CardsSwitched,
    CardDealt,
    HoleDealt,
    HoleShown,
    HandSplit,
    HoleSeen,
    NextCardSeen,
    CardSwapped,
    SleeveDealt,
    SleeveSwapped,
    RowDealt,
    CardPicked,
)
_NOTICE_SECONDS = 8
_EMPTY_PAGE = box_at(0, 360, 620, 240)
_NOTHING, _BACK = rows(pad(_EMPTY_PAGE, 30, 0, top=80, bottom=27), 60, REST, gap=27)
_BAR, _BAR_BUTTONS = (
    FRect(-468, layout.BAR_Y, 936, layout.BAR_HEIGHT),
    Grid(least_width=100, columns=None, gap=8),
)
_TALL_BUTTONS = Grid(least_height=60, columns=4, gap=8)
_BAR_LABEL = 19
_LEDGER_ROWS = 30, 24, 6, 28, 28, 28, 28, 28
_MOVES_ROWS, _MOVE_LIST = (20, 156), Grid(height=25)
_MOVE, _MOVE_ICON, _LOSS = styles.SMALL.sized(18), 16, styles.SMALL_STRONG.sized(16)


def steps_of(record: Record) -> list[tuple[int, int]]:
    """List the replay's steps, one for each card or action, as (events so far, actions so far)."""
    steps: list[tuple[int, int]] = []
    told = 0
    for moves, played in enumerate(record.steps()):
        if moves:
            steps.append((told, moves))
        for count, event in enumerate(played.events[told:], told + 1):
            if isinstance(event, _STEPS):
                steps.append((count, moves))
        told = len(played.events)
    return [*steps, (told, len(record.actions))]


def _action_names(record: Record) -> list[str]:
    """Name each action as it was offered, such as a rescue or a free double."""
    return [_name(action, played) for action, played in zip(record.actions, record.steps(), strict=False)]


def _name(action: Move | Trick, played: Round) -> str:
    if isinstance(action, Trick):
        return _(load_plan().tricks[action].name)
    return choice_name(action, played.hand.ranks) if action in SWAPS else offered_name(played, action)


def _free_moves(record: Record) -> list[list[Move]]:
    """List, for each move that was made, the moves that the house would have paid for."""
    return [
        [move for move in played.legal_moves if played.hand.is_free(move, played.rules)]
        for action, played in zip(record.actions, record.steps(), strict=False)
        if isinstance(action, Move)
    ]


def _first_hand(record: Record) -> str:
    asked = zip(record.actions, record.steps(), strict=False)
    return next((played.hand.ranks for action, played in asked if isinstance(action, Move)), "")


def _tour_remark(made: list[Verdict], ranks: str) -> Line | None:
    """Word the latest Tour mistake. One judged by the chance of breaking the bank shows no amount."""
    verdict = next((verdict for verdict in reversed(made) if not verdict.good), None)
    return verdict and (better_move_text(choice_name(verdict.best, ranks), verdict.loss), theme.CORAL)


def _last_remark(
    made: list[Verdict], answers: tuple[RightMoves | None, ...], free: list[list[Move]]
) -> Line | None:
    """Word the latest mistake, or else the latest move that the coach remarked on, as the table does."""
    line = None
    for verdict, answer, its_free in zip(made, chain(answers, repeat(None)), free, strict=False):
        text = verdict_text(verdict, answer, its_free)
        if not verdict.good:
            line = text, theme.CORAL
        elif text and not (line and line[1] == theme.CORAL):
            line = text, theme.MINT
    return line


class History(Scene):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.round: SavedRound | None = None
        self._dealer = TableDealer(self.stage)
        self._moving_thing = MovingThing(self.stage)
        self._told = ""
        self._search: tuple[Iterator[SavedRound | None], int] | None = None  # a search and its direction
        self._room = self.canvas.room
        self._open(navigator.store.round_before(navigator.store.last_round_id() + 1))
        self.focus = "older" if self.round and self._older else "back"

    @property
    def portrait(self) -> Portrait:
        return layout.PORTRAIT if self.round else stretched(_EMPTY_PAGE)

    def _open(self, saved: SavedRound | None) -> None:
        self._search = None
        if saved:
            self.round, self.steps = saved, steps_of(saved.record)
            self._played = saved.record.replay()
            self._ranks, self._take = _first_hand(saved.record), take_of(saved)
            self._names, self._free = _action_names(saved.record), _free_moves(saved.record)
            self._older, self._newer = (
                self.navigator.store.round_before(saved.id),
                self.navigator.store.round_after(saved.id),
            )
            self._go(len(self.steps) - 1)
        if (notice := self.navigator.store.history_notice) and notice != self._told:
            self._told = notice
            self.navigator.toast(notice, _NOTICE_SECONDS)

    def _go(self, step: int) -> None:
        assert self.round
        self.step = step % len(self.steps)
        record = self.round.record
        played, seats = self._played, seats_for(len(record.bets), record.rules.spots)
        self.tableau = Tableau(self.canvas, record.bankroll)
        dealer, self.tableau.gilding = mode_of(self.round.game).dealer_and_gilding(record)
        self._dealer.seat(dealer)
        playback = Playback(self.stage, self.tableau, Effects(self.stage), SeenCards(), self._dealer)
        playback.lay_out(played, seats, played.events[: self.steps[self.step][0]])
        self.tableau.active = None

    def _jump(self, way: int) -> None:
        """Go to the nearest mistake before (-1) or after (1) the current step, in any round."""
        assert self.round
        if not self._go_to_mistake(way, self.step):
            self._search = search(self.navigator.store, self.round.id, way), way

    def _go_to_mistake(self, way: int, start: int) -> bool:
        """Go to this round's nearest mistake from step `start`, and return whether there was one."""
        assert self.round
        made = [moves for _events, moves in self.steps]
        steps = [made.index(count) for count in mistakes_in(self.round)]
        ahead = [step for step in steps[::way] if (step - start) * way > 0]
        if ahead:
            self._go(ahead[0])
        return bool(ahead)

    def update(self, dt: float) -> None:
        if self._search is None:
            return
        self.stage.wake()
        rounds, way = self._search
        try:
            found = next(rounds)
        except StopIteration:
            self._search = None
            self.refuse(_("There are no more mistakes that way."))
            return
        if found:
            self._open(found)
            self._go_to_mistake(way, -1 if way > 0 else len(self.steps))

    def refuse(self, why: str) -> None:
        super().refuse(why)
        self.navigator.toast(why)

    def buttons(self) -> list[Button]:
        back = Button(
            "back", _("Back"), place(_BACK, FOOTER.width), self.navigator.pop, Intent.BACK, sound="back"
        )
        if self.round is None:
            self.focus = "back"
            return [back]
        end = _("There are no more rounds that way.")
        buttons = [
            Button(
                "older",
                _("Older round"),
                back.box,
                partial(self._open, self._older),
                refusal="" if self._older else end,
            ),
            Button(
                "newer",
                _("Newer round"),
                back.box,
                partial(self._open, self._newer),
                refusal="" if self._newer else end,
            ),
            Button("rewind", _("Step back"), back.box, partial(self._go, self.step - 1), sound="slide"),
            Button("step", _("Step on"), back.box, partial(self._go, self.step + 1), sound="flip"),
            # These two intents are a pad's shoulder buttons, and neighbouring keys on a keyboard.
            Button("older-mistake", _("Older mistake"), back.box, partial(self._jump, -1), Intent.SURRENDER),
            Button("newer-mistake", _("Newer mistake"), back.box, partial(self._jump, 1), Intent.HINT),
            back,
        ]
        for button in buttons:
            button.size = _BAR_LABEL
        grid, bar = self.canvas.pick((_BAR_BUTTONS, _BAR), (_TALL_BUTTONS, layout.TALL_CONTROLS))
        return placed(zip(buttons, grid.cells(bar, len(buttons)), strict=True))

    def handle(self, press: Press) -> bool:
        if self.round and press.direction and press.direction[1]:
            self._open(self._older if press.direction[1] < 0 else self._newer)
            return True
        return super().handle(press)

    def draw(self) -> None:
        canvas = self.canvas
        if self.round is None:
            canvas.backdrop(self._room)
            draw_page(canvas, _EMPTY_PAGE, _("History"))
            styles.LARGE.draw(canvas, _("No rounds have been played yet."), _NOTHING)
        else:
            key = self.round.game
            name, look = mode_of(key).name_and_look(key, self.round.record.rules.name)
            canvas.backdrop(mode_of(key).room_of(key, self.round.record))
            self._moving_thing.draw()
            furniture.draw_table_marquee(canvas)
            furniture.draw_wall_sign(canvas, name, look.emblem, theme.CYAN)
            self._dealer.draw_body()
            self.tableau.settle()
            self.tableau.draw()
            self._dealer.draw_hands()
            self._draw_players(self.round)
            self._draw_ledger(self.round)
            if terms := self.round.record.terms:
                self._draw_rule(terms)
            if not self.tableau.row:  # It lies where the moves are listed.
                self._draw_moves(self.round)
        super().draw()

    def _draw_rule(self, terms: Terms) -> None:
        title = bank_name(terms.bank, terms.banks)
        if terms.rule:
            note = furniture.Note("bank", theme.GOLD, title if terms.banks > 1 else "", _(terms.rule))
            furniture.draw_note(self.canvas, note)

    def _hands_of(self, saved: SavedRound, spot: int) -> list[ShownHand]:
        x = layout.seat_x(spot, saved.record.rules.spots)
        return [hand for hand in self.tableau.hands if hand.seat_x == x]

    def _draw_players(self, saved: SavedRound) -> None:
        for spot, player in enumerate(saved.players):
            if own := self._hands_of(saved, spot):
                y = layout.HIGH_TAGS_Y if own[0].labels is Labels.UNDER else layout.TAGS_Y
                at, room = (fmean(hand.fan.x for hand in own), y), sum(hand.fan.width for hand in own)
                badge(self.canvas, name_of(player), at, room, theme.IVORY, size=18, filled=True)

    def _draw_ledger(self, saved: SavedRound) -> None:
        canvas, record, when = self.canvas, saved.record, datetime.fromtimestamp(saved.time)
        title, date, _gap, *figures = furniture.side_rows(canvas, -1, *_LEDGER_ROWS)
        styles.SUBHEADING.draw(canvas, _("Round {number}").format(number=number(saved.id)), title, theme.CYAN)
        styles.SMALL.draw(canvas, f"{day(when)}  {when:%H:%M}", date)
        if saved.players:
            self._draw_each_player(saved, figures)
            return
        before, bets, result, after, take = figures
        draw_figure(canvas, before, _("Before"), chips(record.bankroll))
        draw_figure(canvas, bets, _("Bets"), chips(staked(record.bets)), theme.IVORY)
        if self.step == len(self.steps) - 1:
            colour = theme.IVORY if saved.net < 0 else theme.GOLD
            draw_figure(canvas, result, _("Result"), chips(saved.net, signed=True), colour)
            draw_figure(canvas, after, _("After"), chips(record.bankroll + saved.net))
            if self._take is not None:
                draw_figure(canvas, take, _("Take"), number(self._take), theme.MAGENTA)

    def _draw_each_player(self, saved: SavedRound, cells: list[FRect]) -> None:
        """Draw each player's bet, or result at the last step. The record lacks their separate purses."""
        over = self.step == len(self.steps) - 1
        styles.CAPTION.draw(self.canvas, _("Result") if over else _("Bets"), cells[0], theme.IVORY)
        for spot, (player, bet) in enumerate(zip(saved.players, saved.record.bets, strict=False)):
            net = self._played.net_of(spot)
            amount = chips(net, signed=True) if over else chips(staked([bet]))
            colour = theme.GOLD if over and net >= 0 else theme.IVORY
            draw_figure(self.canvas, cells[spot + 1], name_of(player), amount, colour)

    def _draw_moves(self, saved: SavedRound) -> None:
        canvas, verdicts = self.canvas, iter(saved.verdicts)
        actions = saved.record.actions[: self.steps[self.step][1]]
        done = [action if isinstance(action, Trick) else next(verdicts, None) for action in actions]
        listed = [each for each in done if each]
        caption, below = furniture.side_rows(canvas, 1, *_MOVES_ROWS)
        styles.CAPTION.draw(canvas, _("Moves") if saved.players else _("Your moves"), caption, theme.IVORY)
        cells = _MOVE_LIST.cells(pad(below, top=3), len(listed))
        named = list(zip(listed, self._names, strict=False))
        for (each, name), cell in zip(named[len(named) - len(cells) :], cells, strict=True):  # the latest
            self._draw_action(each, name, cell, whole=bool(saved.record.terms))
        made = [each for each in listed if isinstance(each, Verdict)]
        said = (
            _tour_remark(made, self._ranks)
            if saved.record.terms
            else _last_remark(made, saved.answers, self._free)
        )
        if said:
            furniture.draw_message(canvas, *said)
        else:
            step = _("Step {number} of {count}").format(number=self.step + 1, count=len(self.steps))
            furniture.draw_message(canvas, step, theme.MIST)

    def _draw_action(self, action: Trick | Verdict, name: str, cell: FRect, *, whole: bool) -> None:
        canvas, (mark, words, loss) = self.canvas, columns(cell, _MOVE_ICON, REST, 56, gap=6)
        if isinstance(action, Trick):
            canvas.art(f"tricks/{action}", *mark.center, cell.height)
            _MOVE.draw(canvas, name, words.union(loss), align="left")
            return
        icon, colour = ("check", theme.MINT) if action.good else ("warning", theme.CORAL)
        if action.good and action.move != action.best and action.cost > 0:  # by the book, but not the best
            icon, colour = "book", theme.IVORY
        canvas.art(f"icons/{icon}", *mark.center, _MOVE_ICON, colour)
        _MOVE.draw(canvas, name, words if action.loss else words.union(loss), align="left")
        if action.loss:
            amount = whole_chips(action.loss) * CHIP if whole else action.loss
            _LOSS.draw(canvas, chips(-amount), loss, align="right")
