"""The charms, guests and feats that have been found, and how to earn the rest."""

from functools import partial

from game.modes.tour import load_plan
from game.modes.tour.progress import Progress
from game.rules.tour.charms.vocabulary import Charm, Held
from game.rules.tour.plan import Feat, Guest
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.tour.belongings import draw_well
from game.screens.tour.feats import SHADOWED, draw_guest, draw_rewards, feat_note, to_unlock
from game.screens.tour.notes import Note, Thing, charm_kind, charm_note, draw_note
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import MIDDLE, REST, Grid, columns, pad, rows
from game.view.widgets.buttons import Button, ButtonState
from game.view.widgets.page import FOOTER, PAGE, body_of, draw_icon
from game.words import N_, _
from game.words.tour import charm_text

_LIST, _NOTE = rows(pad(body_of(PAGE), top=-10, bottom=2), REST, 138, gap=8)
_TABS = {
    "charms": (N_("Charms"), Grid(height=76, least_height=60, columns=11, gap=4)),
    "guests": (N_("Guests"), Grid(height=270, least_width=180, columns=None, gap=12, y=MIDDLE)),
    "feats": (N_("Feats"), Grid(height=62, least_height=54, columns=2, gap=8, row_gap=4)),
}
_MARK, _TAB_SIZE = 24, 20


class Collection(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, lambda: _("Collection"))
        self.tab = "charms"
        self._plan, self._progress = load_plan(), Progress.load(navigator.store)

    def buttons(self) -> list[Button]:
        plan, progress = self._plan, self._progress
        counts = {
            "charms": (len(plan.charms.keys() & progress.found), len(plan.charms)),
            "guests": (len(progress.guests(plan)), len(plan.guests)),
            "feats": (len(plan.feats) - len(progress.open_feats(plan)), len(plan.feats)),
        }
        tabs = [
            Button(
                tab,
                "{}  {} / {}".format(_(name), *counts[tab]),
                ANYWHERE,
                partial(setattr, self, "tab", tab),
                fill=theme.GOLD if tab == self.tab else None,
                size=_TAB_SIZE,
            )
            for tab, (name, _grid) in _TABS.items()
        ]
        shown = self.pager.arrange(self._things(), _TABS[self.tab][1], _LIST)
        return [*shown, *self.footer(*tabs, self.back_button(), grid=FOOTER._replace(gap=16))]

    def _things(self) -> list[Thing]:
        if self.tab == "charms":
            return [self._charm(charm) for charm in self._plan.charms.values()]
        if self.tab == "guests":
            return [self._guest(guest) for guest in self._plan.guests.values()]
        return [self._feat(feat) for feat in self._plan.feats.values()]

    def _charm(self, charm: Charm) -> Thing:
        feat, found = self._progress.feat_for(self._plan, charm.id), charm.id in self._progress.found
        if feat:
            note = Note(_(charm.name), to_unlock(feat), charm_kind(charm))
        elif found:
            note = charm_note(charm)._replace(foot=_second_copy_text(charm))
        else:
            note = Note(_("Not found yet"), _("Look out for it at the bar, and buy it."), charm_kind(charm))
        mark = "lock" if feat else "" if found else "help"
        return Thing(
            f"charm {charm.id}", "", ANYWHERE, icon=mark, about=note, paint=partial(_paint_charm, charm)
        )

    def _guest(self, guest: Guest) -> Thing:
        feat, charm = self._progress.feat_for(self._plan, guest.id), self._plan.charms[guest.charm]
        note = Note(_(guest.name), charm_text(charm), _("First charm: {charm}").format(charm=_(charm.name)))

        def paint(canvas: Canvas, button: Button, state: ButtonState) -> None:
            draw_well(canvas, button.box, state)
            draw_guest(canvas, self._plan, guest, button.box, feat)

        return Thing(f"guest {guest.id}", "", ANYWHERE, about=note, paint=paint)

    def _feat(self, feat: Feat) -> Thing:
        mark = "check" if feat.id in self._progress.feats else "lock"
        note = feat_note(self._plan, feat)
        return Thing(f"feat {feat.id}", "", ANYWHERE, icon=mark, about=note, paint=partial(_paint_feat, feat))

    def draw_content(self) -> None:
        focused = self.focused(self.buttons())
        idle = Note("", _("Point at anything to see what it does, or how to earn it."))
        draw_note(self.canvas, focused.about if isinstance(focused, Thing) else idle, _NOTE)


def _second_copy_text(charm: Charm) -> str:
    if not charm.rows():
        return ""
    text = charm_text(charm, Held(charm.id, 0, level=2))
    return _("With a second copy: {text}").format(text=text)


def _paint_charm(charm: Charm, canvas: Canvas, button: Button, state: ButtonState) -> None:
    draw_well(canvas, button.box, state)
    draw_icon(
        canvas, f"charms/{charm.id}", pad(button.box, 4), button.box.width, SHADOWED if button.icon else None
    )
    if button.icon:
        draw_icon(
            canvas,
            f"icons/{button.icon}",
            button.box,
            _MARK,
            theme.GOLD if button.icon == "lock" else theme.MIST,
        )


def _paint_feat(feat: Feat, canvas: Canvas, button: Button, state: ButtonState) -> None:
    draw_well(canvas, button.box, state)
    done = button.icon == "check"
    mark, words, rewards = columns(pad(button.box, 8, 5), _MARK, REST, 84, gap=6)
    name, text = rows(words, REST, REST)
    draw_icon(canvas, f"icons/{button.icon}", mark, _MARK, theme.MINT if done else theme.DIM)
    styles.STRONG.draw(canvas, _(feat.name), name, None if done else theme.IVORY, align="left")
    styles.NOTE.draw(canvas, _(feat.text), text, align="left")
    draw_rewards(canvas, feat, rewards)
