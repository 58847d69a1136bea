"""What a run came to, and what can be learnt from it."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.device.renderer import Colour
from game.modes.tour import Origin, Tour, goals
from game.modes.tour.progress import Progress
from game.rules import CHIP
from game.rules.table_rules import Ending
from game.rules.tour.journal import Moment, Purchase
from game.rules.tour.plan import Plan
from game.rules.tour.run import Run
from game.screens.tour.feats import draw_mark
from game.screens.tour.hands import draw_showing
from game.screens.tour.results.earned import Earned
from game.screens.tour.results.endings import heading
from game.screens.tour.run_name import draw_run_name, run_name
from game.screens.tour.scene import sign_box
from game.states.context import TableContext
from game.states.summary import SummaryPage
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, MIDDLE, REST, START, Grid, Share, columns, pad, place, rows
from game.view.drawing.viewport import Portrait
from game.view.rooms.scenes import PORTRAIT
from game.view.widgets.buttons import Button, Tip
from game.view.widgets.cards import draw_cards
from game.view.widgets.goods import draw_item, draw_level, usual_cards
from game.view.widgets.page import INSET, draw_icon, draw_inset, draw_stat
from game.view.widgets.tips import label
from game.words import _, number
from game.words.tour import charm_name, edge_text, item_name, short_number, whole_chips
from game.words.tour_runs import challenges_text, full_charm_text
from game.words.tour_verdicts import choice_name, what_the_judge_counts


class _Boxes(NamedTuple):
    lesson: FRect
    stats: FRect
    charms: FRect
    code: FRect
    best: FRect
    brilliant: FRect
    mistake: FRect
    luck: FRect
    purchases: FRect
    unlock: FRect
    buttons: FRect


def _wide_boxes() -> _Boxes:
    advice, figures, hands, review, buttons = rows(FRect(-468, 76, 936, 634), 50, 78, 208, REST, 56, gap=10)
    stats, charms, code = columns(figures, REST, 290, 260, gap=8)
    best, brilliant, mistake = columns(hands, Share(0.8), REST, REST, gap=10)
    luck, purchases, unlock = columns(review, Share(0.8), REST, REST, gap=10)
    return _Boxes(advice, stats, charms, code, best, brilliant, mistake, luck, purchases, unlock, buttons)


def _tall_boxes() -> _Boxes:
    page = FRect(-346, PORTRAIT.top + 80, 692, 1186)
    advice, stats, build, panels, buttons = rows(page, 72, 86, 86, REST, 112, gap=10)
    charms, code = columns(build, REST, REST, gap=10)
    best, luck, brilliant, mistake, purchases, unlock = Grid(columns=2, least_height=200, gap=10).cells(
        panels, 6
    )
    return _Boxes(advice, stats, charms, code, best, brilliant, mistake, luck, purchases, unlock, buttons)


_WIDE, _TALL = _wide_boxes(), _tall_boxes()
_TEXT, _ITEM, _MEDAL, _PANEL_WIDTH = styles.SMALL.sized(18), 46, 28, 976
_CAPTION, _PANEL_LINE = 38, 2
_CARELESS = 0.85  # Below this share of good moves, the summary points to the mistakes.
_UNLUCKY, _HOARD = 10, 25  # in the floor's lowest bets


def lesson(tour: Tour) -> str:
    """Word the one change that would have helped the run most."""
    run, tally = tour.run, tour.tally
    lowest = run.limits[0] * CHIP
    if tour.origin is Origin.EARLIER or tour.ending in (Ending.LEFT, Ending.TIME):
        return _("Thank you for playing.")
    if run.cleared and run.challenge and tour.origin is Origin.NEW:
        return _challenge_lesson(tour)
    if run.cleared and tour.next_tier > run.setup.tier:
        tier = run.plan.tiers[run.setup.tier]
        return _("Next tier: {tier}. {rule}").format(tier=_(tier.name), rule=_(tier.text))
    if run.cleared:
        return _("You beat the house on every floor.")
    if run.dealers_beaten and not run.journal.purchases:
        return _("You bought nothing. The banks grow, so your wins must too: spend chips at the bar.")
    if tally.accuracy < _CARELESS:
        text = _("Mistakes: {count} of {moves} moves. Good moves raise the multiplier.")
        return text.format(count=tally.moves - tally.good_moves, moves=tally.moves)
    if tour.ending is Ending.BROKE:
        return _("Smaller bets would outlast a bad streak.")
    if run.chips > _HOARD * lowest:
        text = _("You ended with {chips} chips. Bigger bets, or more from the bar, break banks sooner.")
        return text.format(chips=number(run.chips // CHIP))
    if run.journal.luck < -_UNLUCKY * lowest:
        return _(
            "You played well, and the cards were unkind. Minutes saved early are what carries you through."
        )
    return _("The banks outgrew your build. Charms of one family take most, with a shoe that feeds them.")


def _challenge_lesson(tour: Tour) -> str:
    plan, progress = tour.run.plan, Progress.load(tour.store)
    count = challenges_text(len(plan.challenges.keys() & progress.challenges), len(plan.challenges))
    if following := goals.next_challenge(progress, plan):
        return f"{count} " + _("Next: {name}. {rule}").format(name=_(following.name), rule=_(following.text))
    return count


class RunSummary(SummaryPage):
    whole_screen = True

    def __init__(self, table: TableContext, tour: Tour, show_scores: Callable[[], None]) -> None:
        super().__init__(table)
        self._tour, self._run = tour, tour.run
        self._show_scores = show_scores
        self._run_name = run_name(tour.run)
        self._earned, self._lesson = Earned(tour), lesson(tour)
        self._goes_on = goals.challenge_after(Progress.load(tour.store), tour) is not tour.run.challenge
        if tour.new_feats:
            self.stage.sound("feat")

    @property
    def portrait(self) -> Portrait:
        return PORTRAIT

    @property
    def boxes(self) -> _Boxes:
        return self.canvas.pick(_WIDE, _TALL)

    @property
    def foot(self) -> FRect:
        return self.boxes.buttons

    @property
    def again_label(self) -> str:
        if self._goes_on:
            return _("Next challenge")
        return _("Next tier") if self._tour.next_tier > self._run.setup.tier else super().again_label

    def more_buttons(self) -> list[Button]:
        if self._run.challenge:  # A challenge has no board.
            return []
        return [Button("scores", _("High scores"), self.boxes.buttons, self._show_scores)]

    def buttons(self) -> list[Button]:
        run, plan = self._run, self._run.plan
        tips = [
            (
                cell,
                Tip(
                    charm_name(plan.charms[held.id], held.level), full_charm_text(plan.charms[held.id], held)
                ),
            )
            for held, cell in zip(run.build.charms, _charm_cells(run, self.boxes.charms), strict=False)
        ]
        luck = _(
            "Skill is what your moves were worth over the ordinary chart's. Luck is what the cards added."
        )
        tips.append(
            (_caption_of(self.boxes.luck), Tip(_("Luck against skill"), f"{luck} {what_the_judge_counts()}"))
        )
        tips.append(
            (
                self.boxes.code,
                Tip(_("Run code"), _("Whoever enters it meets the same doors, shelves and cards.")),
            )
        )
        tips.append(
            (
                _caption_of(self.boxes.purchases),
                Tip(_("Purchases"), _("By how far each moved your edge, for its price.")),
            )
        )
        if special := plan.challenge_or_twist(run.setup.challenge):
            tips.append((sign_box(self.canvas), Tip(_(special.name), _(special.text))))
        labels = [label(tip.title, box, tip, focusable=True) for box, tip in tips]
        earned = [] if self.table.cabinet else self._earned.labels(self.boxes.unlock)
        return [*super().buttons(), *labels, *earned]

    def draw_content(self) -> None:
        canvas, run, journal = self.canvas, self._run, self._run.journal
        canvas.backdrop(theme.LOBBY)
        panel = place(canvas.whole, _PANEL_WIDTH)
        canvas.fill(panel, theme.INK)
        for side in START, END:
            canvas.fill(place(panel, _PANEL_LINE, x=side), theme.BRASS)
        neon = theme.MAGENTA if run.cleared or self._tour.ending is Ending.TIME else theme.CORAL
        styles.TITLE.draw(canvas, heading(self._tour), sign_box(canvas), neon=neon)
        draw_run_name(canvas, self._run_name)
        styles.LARGE.wrap(canvas, self._lesson, self.boxes.lesson, theme.GOLD)
        self._draw_figures()
        _draw_best_hand(canvas, run, draw_inset(canvas, self.boxes.best, _("Best hand")))
        _draw_brilliant(
            canvas, journal.most_brilliant, draw_inset(canvas, self.boxes.brilliant, _("Most brilliant move"))
        )
        _draw_mistake(canvas, self._tour, draw_inset(canvas, self.boxes.mistake, _("Costliest mistake")))
        _draw_luck(canvas, run, draw_inset(canvas, self.boxes.luck, _("Luck against skill")))
        _draw_purchases(canvas, run, draw_inset(canvas, self.boxes.purchases, _("Purchases")))
        self._earned.draw(canvas, self.boxes.unlock, cabinet=self.table.cabinet)

    def _draw_figures(self) -> None:
        canvas, run = self.canvas, self._run
        for box in self.boxes.stats, self.boxes.charms, self.boxes.code:
            canvas.plate(box, INSET)
        beaten = f"{run.dealers_beaten}/{max(run.dealers_beaten, len(run.plan.banks))}"
        stats = (_("Score"), short_number(run.score, 10)), (_("Dealers"), beaten), self.accuracy
        for (name, value), cell in zip(
            stats, columns(pad(self.boxes.stats, 8, 0), Share(1.4), REST, REST, gap=8), strict=True
        ):
            draw_stat(canvas, pad(cell, 5, 0), name, value)
        for held, cell in zip(run.build.charms, _charm_cells(run, self.boxes.charms), strict=False):
            draw_icon(canvas, f"charms/{held.id}", cell, cell.width)
            draw_level(canvas, held.level, (cell.centerx, cell.bottom - 4))
            if held.id in run.journal.marked_charms:
                draw_mark(canvas, run.setup.tier, place(cell, _MEDAL, _MEDAL, y=START).move(0, -10))
        code, caption = rows(pad(self.boxes.code, 8, 0), 38, 20, y=MIDDLE)
        styles.SUBHEADING.draw(canvas, run.setup.code(run.plan), code, theme.CYAN)
        styles.NOTE.draw(canvas, _("Run code"), caption)


def _charm_cells(run: Run, box: FRect) -> list[FRect]:
    return columns(pad(box, 8), *[REST] * run.build.slots)


def _caption_of(inset: FRect) -> FRect:
    return place(inset, height=_CAPTION, y=START)


def _draw_best_hand(canvas: Canvas, run: Run, box: FRect) -> None:
    best = run.journal.best_hand
    if best is None:
        _TEXT.wrap(canvas, _("No hand scored."), box, theme.MIST)
        return
    cards, taken = rows(box, REST, 52)
    draw_cards(canvas, best.cards.split(), cards)
    styles.LARGE.wrap(
        canvas, _("{amount} from the bank").format(amount=short_number(best.taken, 10)), taken, theme.GOLD
    )


def _draw_brilliant(canvas: Canvas, move: Moment | None, box: FRect) -> None:
    if move is None:
        text = _(
            "None this time. A move is Brilliant when your build makes it better than the ordinary chart's."
        )
        _TEXT.wrap(canvas, text, box, theme.MIST)
        return
    text = _("{move}, where the book says {book}.").format(**_choices(move, "book"))
    if move.amount:
        text += " " + _("It was worth {amount} more.").format(amount=short_number(whole_chips(move.amount)))
    _draw_moment(canvas, move, text, box, theme.MAGENTA)


def _draw_mistake(canvas: Canvas, tour: Tour, box: FRect) -> None:
    if move := tour.run.journal.costliest:
        text = _("{move}, where {best} was worth {amount} more.")
        text = text.format(**_choices(move, "best"), amount=short_number(whole_chips(move.amount)))
        _draw_moment(canvas, move, text, box, theme.CORAL)
    elif tour.tally.good_moves < tour.tally.moves:
        _TEXT.wrap(canvas, _("None had a cost that can be counted in chips."), box, theme.MIST)
    else:
        mark, words = rows(box, 72, 40, y=MIDDLE)
        draw_icon(canvas, "icons/check", mark, _ITEM, theme.MINT)
        styles.LARGE.draw(canvas, _("Not a single one."), words, theme.MINT)


def _choices(moment: Moment, other: str) -> dict[str, str]:
    """Name the moment's two moves, under the key "move" and the key given in `other`."""
    ranks = moment.showing.ranks
    return {"move": choice_name(moment.move, ranks), other: choice_name(moment.other, ranks)}


def _draw_moment(canvas: Canvas, moment: Moment, text: str, box: FRect, colour: Colour) -> None:
    hands, words = rows(box, REST, 54)
    draw_showing(canvas, moment.showing, hands)
    _TEXT.wrap(canvas, text, words, colour)


def _draw_luck(canvas: Canvas, run: Run, box: FRect) -> None:
    terms = (_("from your moves"), run.journal.skill), (_("from the cards"), run.journal.luck)
    for (name, amount), cell in zip(terms, rows(pad(box, bottom=6), REST, REST), strict=True):
        draw_stat(
            canvas, cell, name, number(amount / CHIP, signed=True), theme.CORAL if amount < 0 else theme.MINT
        )


def _draw_purchases(canvas: Canvas, run: Run, box: FRect) -> None:
    ranked = run.journal.best_and_worst_purchase
    if ranked is None:
        bought_any = bool(run.journal.purchases)
        text = _("Nothing that you bought moved your edge.") if bought_any else _("You bought nothing.")
        _TEXT.wrap(canvas, text, box, theme.MIST)
        return
    best, worst = ranked
    shown = [(_("Best: {name}"), best), (_("Worst: {name}"), worst)][: 1 + (worst is not best)]
    for (text, bought), cell in zip(shown, rows(pad(box, bottom=6), *[REST] * len(shown)), strict=True):
        _draw_purchase(canvas, run.plan, text.format(name=item_name(run.plan, bought.item)), bought, cell)


def _draw_purchase(canvas: Canvas, plan: Plan, name: str, bought: Purchase, box: FRect) -> None:
    picture, words = columns(box, 68, REST, gap=6)
    above, below = rows(words, 26, 24, y=MIDDLE)
    gain = bought.edge_gain or 0
    draw_item(canvas, bought.item, picture.center, _ITEM, cards=usual_cards(plan, bought.item))
    styles.STRONG.draw(canvas, name, above, theme.IVORY, align="left")
    text = _("{edge} edge for {price} chips").format(edge=edge_text(gain), price=short_number(bought.price))
    styles.SMALL.draw(canvas, text, below, theme.MINT if gain > 0 else theme.CORAL, align="left")
