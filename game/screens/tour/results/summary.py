"""What a run came to, and what can be learnt from it."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.device.renderer import Colour
from game.modes.tour import Origin, Tour
from game.modes.tour.progress import Progress
from game.rules import CHIP
from game.rules.table_rules import Ending
from game.rules.tour.journal import Moment, Purchase
from game.rules.tour.plan import Feat, Plan
from game.rules.tour.run import Run
from game.screens.tour.daily import daily_name, draw_daily_name
from game.screens.tour.feats import draw_named_rewards, reward_names
from game.screens.tour.hands import draw_showing
from game.screens.tour.results.endings import heading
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
from game.words import _, listed, number
from game.words.tour import charm_name, charm_text, edge_text, item_name, short_number, whole_chips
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
_TEXT, _ITEM, _BAR_HEIGHT, _PANEL_WIDTH = styles.SMALL.sized(18), 46, 12, 976
_CAPTION, _PANEL_LINE = 38, 2
_CARELESS = 0.85  # Below this share of good moves, the summary points to the mistakes.
_UNLUCKY, _HOARD = 10, 25  # in the floor's lowest bets


def lesson(tour: Tour) -> str:
    """Word the one change that would have helped the run most."""
    run, tally = tour.run, tour.tally
    lowest = run.limits[0] * CHIP
    if tour.origin is Origin.EARLIER or tour.ending in (Ending.LEFT, Ending.TIME):
        return _("Thank you for playing.")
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
        return _("Smaller bets, or more chips kept back at the bar, would outlast a bad streak.")
    if run.chips > _HOARD * lowest:
        text = _("You ended with {chips} chips. Bigger bets, or more from the bar, break banks sooner.")
        return text.format(chips=number(run.chips // CHIP))
    if run.journal.luck < -_UNLUCKY * lowest:
        return _(
            "You played well, and the cards were unkind. Minutes saved early are what carries you through."
        )
    return _("The banks outgrew your build. Charms of one family take most, with a shoe that feeds them.")


class RunSummary(SummaryPage):
    whole_screen = True

    def __init__(self, table: TableContext, tour: Tour, show_scores: Callable[[], None]) -> None:
        super().__init__(table)
        self._tour, self._run = tour, tour.run
        self._show_scores = show_scores
        self._daily = daily_name(tour.run)
        earns = tour.origin in (Origin.NEW, Origin.DAILY)
        self._nearest = Progress.load(tour.store).nearest_feat(tour.run) if earns else None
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
        return _("Next tier") if self._tour.next_tier > self._run.setup.tier else super().again_label

    def more_buttons(self) -> list[Button]:
        return [Button("scores", _("High scores"), self.boxes.buttons, self._show_scores)]

    def buttons(self) -> list[Button]:
        run, plan = self._run, self._run.plan
        tips = [
            (cell, Tip(charm_name(plan.charms[held.id], held.level), charm_text(plan.charms[held.id], held)))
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
        if names := [name for feat in self._tour.new_feats for name in reward_names(plan, feat)]:
            tips.append((_caption_of(self.boxes.unlock), Tip(_("Unlocked"), listed(names))))
        return [*super().buttons(), *(label(tip.title, box, tip, focusable=True) for box, tip in tips)]

    def draw_content(self) -> None:
        canvas, run, journal = self.canvas, self._run, self._run.journal
        canvas.backdrop(theme.LOBBY)
        panel = place(canvas.whole, _PANEL_WIDTH)
        canvas.fill(panel, theme.INK)
        for side in START, END:
            canvas.fill(place(panel, _PANEL_LINE, x=side), theme.BRASS)
        neon = theme.MAGENTA if run.cleared or self._tour.ending is Ending.TIME else theme.CORAL
        styles.TITLE.draw(canvas, heading(self._tour), sign_box(canvas), neon=neon)
        draw_daily_name(canvas, self._daily)
        styles.LARGE.wrap(canvas, lesson(self._tour), self.boxes.lesson, theme.GOLD)
        self._draw_figures()
        _draw_best_hand(canvas, run, draw_inset(canvas, self.boxes.best, _("Best hand")))
        _draw_brilliant(
            canvas, journal.most_brilliant, draw_inset(canvas, self.boxes.brilliant, _("Most brilliant move"))
        )
        _draw_mistake(canvas, self._tour, draw_inset(canvas, self.boxes.mistake, _("Costliest mistake")))
        _draw_luck(canvas, run, draw_inset(canvas, self.boxes.luck, _("Luck against skill")))
        _draw_purchases(canvas, run, draw_inset(canvas, self.boxes.purchases, _("Purchases")))
        self._draw_unlocks()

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
        code, caption = rows(pad(self.boxes.code, 8, 0), 38, 20, y=MIDDLE)
        styles.SUBHEADING.draw(canvas, run.setup.code(run.plan), code, theme.CYAN)
        styles.NOTE.draw(canvas, _("Run code"), caption)

    def _draw_unlocks(self) -> None:
        canvas, run, new = self.canvas, self._run, self._tour.new_feats
        if self.table.cabinet:
            _draw_guest(canvas, run, draw_inset(canvas, self.boxes.unlock, _("Played as")))
            return
        if new:
            self._draw_new_unlocks()
        elif self._nearest:
            _draw_nearest(canvas, run, self._nearest, self.boxes.unlock)
        else:
            replayed = self._tour.origin is Origin.REPLAY
            text = _("A replayed run earns no high score and unlocks nothing.") if replayed else ""
            _draw_guest(canvas, run, draw_inset(canvas, self.boxes.unlock, _("Played as")), text)

    def _draw_new_unlocks(self) -> None:
        """Draw what the run unlocked. After a single feat, the nearest unlock fits under it."""
        canvas, box, feats = self.canvas, self.boxes.unlock, self._tour.new_feats
        if self._nearest and len(feats) == 1:
            box, below = rows(box, 62, REST, gap=4)
            _draw_nearest(canvas, self._run, self._nearest, below)
        canvas.plate(box, INSET._replace(edge=theme.MAGENTA, line=2))
        caption, rewards = rows(pad(box, 10, 3), 22, REST)
        styles.CAPTION.draw(canvas, _("Unlocked"), caption, theme.MAGENTA)
        draw_named_rewards(canvas, self._run.plan, feats, rewards)


def _charm_cells(run: Run, box: FRect) -> list[FRect]:
    return columns(pad(box, 8), *[REST] * run.build.slots)


def _caption_of(inset: FRect) -> FRect:
    return place(inset, height=_CAPTION, y=START)


def _draw_guest(canvas: Canvas, run: Run, box: FRect, text: str = "") -> None:
    picture, name, words = rows(pad(box, bottom=6), REST, 30, 46 * bool(text))
    draw_icon(canvas, f"guests/{run.setup.guest}", picture, picture.height)
    styles.SUBHEADING.draw(canvas, _(run.plan.guests[run.setup.guest].name), name)
    if text:
        _TEXT.wrap(canvas, text, words, theme.MIST)


def _draw_nearest(canvas: Canvas, run: Run, feat: Feat, box: FRect) -> None:
    canvas.plate(box, INSET)
    caption, rewards, words, progress = rows(pad(box, 12, 4), 26, REST, 40, 24)
    styles.CAPTION.draw(canvas, _("Nearest unlock"), caption)
    draw_named_rewards(canvas, run.plan, [feat], rewards)
    _TEXT.wrap(canvas, _(feat.text), words)
    track, count = columns(progress, REST, 70, gap=8)
    bar = place(track, height=_BAR_HEIGHT)
    canvas.fill(bar, theme.SLATE)
    canvas.fill(place(bar, bar.width * run.journal.progress(feat), x=START), theme.MAGENTA)
    styles.STRONG.draw(canvas, f"{run.journal.figures[feat.figure]} / {feat.at_least}", count, theme.IVORY)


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
