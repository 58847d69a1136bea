"""Draws the Tour's table. Its figures follow the animation, and may lag behind the run."""

import random

from pygame import FRect

from game.device.intents import Device
from game.modes.tour import Tour
from game.rules.tour import opponents
from game.rules.tour.build import gilding_of
from game.rules.tour.opponents import Opponent
from game.rules.tour.run import Place
from game.rules.tricks import Trick
from game.screens.tour.next_room import next_room
from game.screens.tour.scene import floor_music
from game.screens.tour.table import deeds, outlook, ranks
from game.screens.tour.table.bank import Bank
from game.screens.tour.table.clock import Clock
from game.screens.tour.table.deeds import DeedPicture
from game.screens.tour.table.multiplier import Multiplier
from game.screens.tour.table.next_bank import NextBank
from game.screens.tour.table.outlook import Outlook
from game.screens.tour.table.rail import Rail
from game.screens.tour.table.spoils import Spoils
from game.screens.tour.table.take import Take
from game.states.context import TableContext
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, columns, pad, place, rows
from game.view.drawing.motion import Jump, Rolling, Script
from game.view.table import furniture, layout
from game.view.table.dealer import Mood
from game.view.table.hud import Hud
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.view.widgets.page import draw_doors
from game.words import _, number
from game.words.tour import minutes_text, rule_text, victims_text

_WORRIED_UNDER = 0.45  # The dealer is worried below this share of the bank.
_TENSE_FROM = 8  # The music grows tense from this many rounds before midnight.
_RULE, _QUIET, _BOSS = styles.Style(17, theme.GOLD), styles.Style(17, theme.IVORY, "bold"), styles.Style(15)
_NAME = styles.Style(18, face="display", capitals=True)
_BOSS_EMBLEM = 36
_CLOSING = 0.3  # seconds


class TourHud(Hud):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table.stage, tour, table.tableau, table.effects)
        self.tour = tour
        self.dealer = table.dealer
        self.bank, self.clock, self.multiplier = (
            Bank(self.canvas),
            Clock(self.canvas),
            Multiplier(self.canvas),
        )
        self.rail = Rail(self.canvas, self.effects, tour.run)
        self.deeds: list[DeedPicture] = []
        self.skipping = False  # A press has asked to skip the rest of what the charms do.
        self.score = Rolling(tour.run.score)
        self.outlook: Outlook | None = None
        self.take: Take | None = None
        self.spoils: Spoils | None = None
        self.next_bank: NextBank | None = None
        self._table = table
        self._seated_at: int | None = None  # the number of the table
        self.tableau.has_tray = False
        self.refresh()

    @property
    def name(self) -> str:
        return _(self._floor.name)

    def refresh(self) -> None:
        tour, run = self.tour, self.tour.run
        self.rules = tour.round.rules if tour.round else tour.rules
        self._floor, self._floor_number, self._opponent = run.floor, run.floor_number, run.opponent
        self._boss = None if opponents.is_boss(run.table) else run.boss
        self._terms, self._music = run.terms, floor_music(run)
        self._rule = rule_text(run.plan, run.opponent, run.phase) if run.opponent else ""
        self._victims = victims_text(run)
        self.look = theme.Look(theme.room_of(run.floor, run.phase), run.floor.boss)
        self.bank.fill(run.bank, run.full_bank)
        self.bank.number, self.bank.count = self._terms.bank, self._terms.banks
        self.clock.limit, self.clock.round_minutes = run.plan.clock(run.table), run.round_minutes
        self.score.roll_to(run.score)
        self.multiplier.change_to(tour.multiplier)
        self.clock.minutes.roll_to(tour.minutes)
        self.rail.row.show(run)
        self.rail.hostages, self.rail.taxed = run.build.hostages(run.rule), run.taxed
        self.rail.fill_pockets(run.pockets)
        self.tableau.gilding = gilding_of(run.plan, run.build.terms(run.plan, run.rule))
        self.spoils = None
        self._shut: float | None = None  # how far the lift's doors have closed over the table
        if run.place is Place.TABLE and run.opponent and self._seated_at != run.table:
            self._sit_down(run.opponent)

    def _sit_down(self, opponent: Opponent) -> None:
        run = self.tour.run
        self._seated_at = run.table
        self._table.last_net = self._table.note = self.multiplier.verdict = None
        self.clock.minutes = Rolling(self.tour.minutes, 0.7)
        self.tableau.bankroll.roll_to(run.chips)
        self.dealer.seat(opponent.dealer)
        if run.bank == run.full_bank and not (self.tour.round or run.ending):
            self.speak("next_bank" if run.phase else "greet")
            if opponent.rules[run.phase]:
                self.effects.announce(
                    self._dealer_name(opponent), self._rule, theme.GOLD, 2.6, layout.LOW_BANNER_Y
                )
            self.point_out_victims()

    def point_out_victims(self) -> None:
        """Make the charms jump that the dealer's rule holds hostage or taxes."""
        rail = self.rail
        for charm in filter(rail.holds, (*rail.hostages, rail.taxed)):
            rail.jumps[charm].start()
            self.effects.sparks(rail.place_of(charm), 8, theme.CORAL)

    def speak(self, moment: str, turn: int | None = None) -> None:
        """Have the dealer say a line for this moment: number `turn`, or else a random one."""
        if self._opponent:
            lines = self.tour.run.plan.dealers[self._opponent.dealer].lines[moment]
            self.dealer.say(_(random.choice(lines) if turn is None else lines[turn % len(lines)]))

    def spend_round(self) -> None:
        clock = self.clock
        clock.minutes.roll_to(max(0, clock.minutes.target - clock.round_minutes))
        clock.jump.start()
        self.stage.sound("clock", clock.place[0])

    def wind_back(self, minutes: int) -> None:
        gain = minutes - round(self.clock.minutes.target)
        self.clock.minutes.roll_to(minutes)
        self.clock.jump.start()
        self.stage.sound("rewind", self.clock.place[0])
        x, y = self.clock.place
        self.effects.pop(f"+{minutes_text(gain)}", (x + 172, y + 46), theme.CYAN, 1.2)

    def shut_doors(self) -> Script:
        self._shut = 0
        yield _CLOSING

    def update(self, dt: float) -> None:
        audio, rail = self.stage.audio, self.rail
        if self.tour.run.place is Place.TABLE:
            audio.piece = self._music
            rounds_left = self.clock.minutes.target / self.clock.round_minutes
            audio.intensity = min(1, max(0, 1 - (rounds_left - 1) / _TENSE_FROM))
        jumps = self.bank.jump, self.clock.jump, self.multiplier.jump, *rail.jumps.values()
        movers: list[Jump | Rolling] = [self.bank.left, self.clock.minutes, self.score, *jumps]
        for mover in movers:
            if mover.moving:
                self.stage.wake()
            mover.update(dt)
        for show in (self.take, self.spoils, self.next_bank):
            if show:
                show.update(dt)
        for deed in self.deeds:
            deed.share += dt / deeds.SECONDS
        if rail.update(dt) or self.deeds:
            self.stage.wake()
        self.deeds = [deed for deed in self.deeds if deed.share < 1]
        if self.outlook and not self.outlook.standing_win.done():
            self.stage.wake()
        rail.low = len(self.tableau.hands) > 1
        rail.lit = self.outlook.sources if self.outlook else ()
        rail.urged = Trick.STOPWATCH if self.clock.minutes.target <= self.clock.round_minutes else None
        self.dealer.mood = self._mood()
        if self._shut is not None:
            self._shut = min(1, self._shut + dt / _CLOSING)

    def _mood(self) -> Mood:
        if not self.bank.left.target:
            return Mood.BEATEN if self.bank.number == self.bank.count else Mood.WORRIED
        if self.bank.share < _WORRIED_UNDER and self.clock.minutes.target:
            return Mood.WORRIED
        return Mood.SMUG if self.clock.late or self.bank.number > 1 else Mood.CALM

    def _dealer_name(self, opponent: Opponent) -> str:
        return _(self.tour.run.plan.dealers[opponent.dealer].name)

    def _rule_box(self) -> FRect:
        return pad(layout.side(self.canvas.right, 1), top=-5, bottom=ranks.HEIGHT + 1)

    def _wall_boxes(self) -> list[FRect]:
        """Return the boxes on the wall for the floor, the score and the boss."""
        wall = layout.wall_lettering(self.canvas.right)
        floor, score, boss = rows(pad(wall, 4, 0), 23, 23, REST)
        beside_clock = self.canvas.pick(boss.right - layout.clock(self.canvas.right).right - 4, boss.width)
        return [floor, score, place(boss, beside_clock, x=1)]

    def _challenge_box(self) -> FRect:
        """Return the box for the name of a challenge or a twist, which is beside the score."""
        score = self._wall_boxes()[1]
        taken = self.canvas.measure(self._score_text(self.score.target), _QUIET.size, _QUIET.face)
        return columns(score, min(taken, score.width / 2), REST, gap=8)[1]

    def _score_text(self, score: float) -> str:
        return f"{_('Score')} {number(score)}"

    def labels(self) -> list[Button]:
        """List the labels of everything except the rail."""
        canvas, run, (floor, score, boss) = self.canvas, self.tour.run, self._wall_boxes()
        found = outlook.buttons(canvas, self.tableau, self.outlook) if self.outlook else []
        found += [
            self.multiplier.button(),
            self.bank.button(),
            self.clock.button(run.rewind),
        ]
        pointer = self.stage.pointer if self.stage.controls.device in (Device.MOUSE, Device.TOUCH) else None
        found.append(ranks.button(canvas, self._terms, self._table.seen.left(self.rules), pointer))
        if opponent := self._opponent:
            tip = Tip(self._dealer_name(opponent), f"{self._rule} {self._victims}".strip())
            found += [
                tips.label("rule", self._rule_box(), tip),
                tips.label("dealer", layout.dealer(canvas.right), tip),
            ]
        if self._boss:
            text = _("The boss of this floor is next, with a bank for each of these rules:")
            rules = (rule_text(run.plan, self._boss, phase) for phase in range(len(self._boss.rules)))
            tip = Tip(self._dealer_name(self._boss), " ".join((text, *rules)))
            found.append(tips.label("boss", boss, tip, focusable=True))
        if named := run.plan.challenge_or_twist(run.setup.challenge):
            tip = Tip(_(named.name), _(named.text), theme.CYAN)
            found.append(tips.label("challenge", self._challenge_box(), tip, focusable=True))
        floors = _("Each floor has two dealers. Beat both to take the lift.")
        return [
            *found,
            *super().labels(),
            tips.label("floor", floor, Tip(self.name, floors)),
            tips.label("score", score, Tip(_("Score"), _("All that you have taken from banks in this run."))),
        ]

    def _next_room(self) -> theme.Room:
        if self.bank.number < self.bank.count and not self.tour.ending:
            return theme.room_of(self._floor, self.bank.number)
        return next_room(self.tour.run, self.look.room)

    def draw(self) -> None:
        self.canvas.paint_ahead(self._next_room())
        canvas, calm = self.canvas, self.effects.calm
        self._draw_wall()
        if self._opponent:
            name, rule = rows(self._rule_box(), 22, REST)
            _NAME.draw(canvas, self._dealer_name(self._opponent), name)
            _RULE.wrap(canvas, self._rule, rule, middle=False)
        ranks.draw(
            canvas, self.rules, self._table.seen.left(self.rules), self.tableau.gilding, self.rail.taxed
        )
        for thing in (self.clock, self.multiplier, self.bank):
            thing.draw(calm=calm)
        self.rail.draw_stands()
        if self.outlook:
            outlook.draw(canvas, self.tableau, self.outlook)
        else:
            furniture.draw_felt_emblem(canvas, self.look.emblem)

    def _draw_wall(self) -> None:
        canvas, (floor, score, boss) = self.canvas, self._wall_boxes()
        where = _("Floor {number}").format(number=self._floor_number)
        _QUIET.draw(canvas, f"{where} · {self.name}", floor, align="left")
        if named := self.tour.run.plan.challenge_or_twist(self.tour.run.setup.challenge):
            box = self._challenge_box()
            _QUIET.draw(canvas, _(named.name), box, theme.CYAN, align="left")
            score = score.move_to(width=box.left - score.left - 4)
        _QUIET.draw(canvas, self._score_text(self.score.shown), score, theme.GOLD, align="left")
        if self._boss:
            emblem, words = columns(boss, _BOSS_EMBLEM, REST, gap=6)
            canvas.art(f"emblems/{self._boss.dealer}", *emblem.center, _BOSS_EMBLEM)
            text = _("Next, the boss: {rule}").format(rule=rule_text(self.tour.run.plan, self._boss))
            _BOSS.wrap(canvas, text, words, align="left")

    def draw_over(self) -> None:
        self.rail.draw_over()
        for show in (*self.deeds, self.take, self.spoils, self.next_bank):
            if show:
                show.draw(self.canvas, calm=self.effects.calm)
        if self._shut:
            draw_doors(self.canvas, 1 - self._shut)
