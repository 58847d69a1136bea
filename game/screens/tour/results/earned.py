"""The part of a run's summary that shows what the run has earned, and what to chase next."""

from pygame import FRect

from game.modes.tour import Origin, Tour, daily, goals
from game.modes.tour.progress import Progress
from game.screens.tour.feats import REWARDS, draw_mark, draw_rewards, reward_arts
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, START, columns, pad, place, rows
from game.view.widgets.buttons import Button, Tip
from game.view.widgets.lists import fold
from game.view.widgets.page import INSET, draw_icon, draw_inset
from game.view.widgets.tips import label
from game.words import _, listed
from game.words.tour_runs import daily_result_text, last_goal_text, new_mark_names, reward_names

_TEXT, _BAR_HEIGHT, _NEWS_HEIGHT, _MEDAL = styles.SMALL.sized(18), 12, 92, "medal"


class Earned:
    def __init__(self, tour: Tour) -> None:
        run, plan, progress = tour.run, tour.run.plan, Progress.load(tour.store)
        self._run, self._earns = run, tour.origin in (Origin.NEW, Origin.DAILY)
        self._marked, feats = new_mark_names(run), [plan.feats[feat] for feat in run.journal.feats]
        self._unlocked = [name for feat in feats for name in reward_names(plan, feat)]
        self._arts = [_MEDAL] * bool(self._marked) + [art for feat in feats for art in reward_arts(feat)]
        self._held, self._feat = goals.charms_held(run), goals.next_feat(progress, run)
        self._last_goal = last_goal_text(
            goals.next_challenge(progress, plan), goals.next_mark(progress, plan)
        )
        self._remark = _replay_text(tour, progress) if tour.origin is Origin.REPLAY else ""

    def _boxes(self, box: FRect) -> tuple[FRect | None, FRect | None]:
        """Share the box between the news and the goal. Either is None if there is none."""
        has_goal = self._earns and bool(self._feat or self._last_goal)
        if self._arts and has_goal:
            news, goal = rows(box, _NEWS_HEIGHT, REST, gap=4)
            return news, goal
        return box if self._arts else None, box if has_goal else None

    def labels(self, box: FRect) -> list[Button]:
        news, goal = self._boxes(box)
        tips = [(news, Tip(self._news_title, self._news_text))] if news else []
        if goal and self._feat:
            feat = self._feat[0]
            tips.append((goal, Tip(_(feat.name), f"{_(feat.text)} {self._rewards_text}".strip())))
        return [label(tip.title, box, tip, focusable=True) for box, tip in tips]

    @property
    def _news_title(self) -> str:
        if self._marked:
            return _("New marks and unlocks") if self._unlocked else _("New marks")
        return _("Unlocked")

    @property
    def _news_text(self) -> str:
        marks = _("New marks for tier {tier}: {names}.").format(
            tier=self._run.setup.tier, names=listed(self._marked)
        )
        unlocks = _("Unlocked: {names}.").format(names=listed(self._unlocked))
        return " ".join([marks] * bool(self._marked) + [unlocks] * bool(self._unlocked))

    @property
    def _rewards_text(self) -> str:
        names = reward_names(self._run.plan, self._feat[0], self._held) if self._feat else []
        return _("It unlocks: {names}.").format(names=listed(names)) if names else ""

    def draw(self, canvas: Canvas, box: FRect, *, cabinet: bool) -> None:
        news, goal = self._boxes(box)
        if cabinet or not (news or goal):
            self._draw_guest(canvas, draw_inset(canvas, box, _("Played as")))
            return
        if news:
            self._draw_news(canvas, news)
        if goal:
            self._draw_goal(canvas, goal, roomy=not news)

    def _draw_guest(self, canvas: Canvas, box: FRect) -> None:
        guest = self._run.plan.guests[self._run.setup.guest]
        picture, name, words = rows(pad(box, bottom=6), REST, 30, 66 * bool(self._remark))
        draw_icon(canvas, f"guests/{guest.id}", picture, picture.height)
        styles.SUBHEADING.draw(canvas, _(guest.name), name)
        _TEXT.wrap(canvas, self._remark, words, theme.MIST)

    def _draw_news(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, INSET._replace(edge=theme.MAGENTA, line=2))
        caption, pictures, words = rows(pad(box, 10, 3), 20, REST, 20)
        styles.CAPTION.draw(canvas, self._news_title, caption, theme.MAGENTA)
        for art, cell in fold(canvas, self._arts, REWARDS, pictures):
            if art == _MEDAL:
                draw_mark(canvas, self._run.setup.tier, cell)
            else:
                draw_icon(canvas, art, cell, cell.width)
        first, *others = self._unlocked or self._marked
        more = _("{name} and {count} more").format(name=first, count=len(others))
        styles.SMALL.draw(canvas, more if len(others) > 1 else listed([first, *others]), words)

    def _draw_goal(self, canvas: Canvas, box: FRect, *, roomy: bool) -> None:
        canvas.plate(box, INSET)
        caption, body = rows(pad(box, 12, 4), 30 if roomy else 20, REST)
        styles.CAPTION.draw(canvas, _("Next to chase"), caption)
        if not self._feat:
            _TEXT.wrap(canvas, self._last_goal, body)
            return
        feat, reached = self._feat
        arts = reward_arts(feat, self._held)
        body, progress = rows(body, REST, 22 * (reached is not None))
        if roomy:
            pictures, words, names = rows(body, 52 * bool(arts), REST, 24 * bool(arts))
            styles.NOTE.draw(canvas, listed(reward_names(self._run.plan, feat, self._held)), names)
        else:
            pictures, words = columns(body, 38 * len(arts), REST, gap=4)
        draw_rewards(canvas, arts, pictures)
        _TEXT.wrap(canvas, _(feat.text), words)
        if reached is not None:
            _draw_progress(canvas, reached, feat.at_least, progress)


def _replay_text(tour: Tour, progress: Progress) -> str:
    date = daily.date_of(tour.run.setup.seed)
    if date and (result := progress.daily_result(date)):
        return f"{_('Only your first try counts.')} {daily_result_text(tour.run.plan, *result)}"
    return _("A replayed run earns no high score and unlocks nothing.")


def _draw_progress(canvas: Canvas, reached: int, needed: int, box: FRect) -> None:
    track, count = columns(box, REST, 70, gap=8)
    bar = place(track, height=_BAR_HEIGHT)
    canvas.fill(bar, theme.SLATE)
    canvas.fill(place(bar, bar.width * min(reached / needed, 1), x=START), theme.MAGENTA)
    styles.STRONG.draw(canvas, f"{reached} / {needed}", count, theme.IVORY)
