"""The charms, guests and feats that have been found, their marks, and how to earn the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.modes.tour import goals, load_plan
from game.modes.tour.progress import Progress
from game.rules.tour.charms.vocabulary import Charm, Held
from game.rules.tour.plan import Feat, Guest
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.tour.belongings import draw_well
from game.screens.tour.feats import SHADOWED, draw_mark, draw_rewards, feat_note, reward_arts
from game.screens.tour.notes import Note, Thing, charm_kind
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import END, REST, Grid, columns, pad, place, rows
from game.view.widgets.buttons import Button, ButtonState
from game.view.widgets.page import FOOTER, INSET, PAGE, body_of, draw_icon
from game.words import N_, _
from game.words.tour import charm_text
from game.words.tour_runs import full_charm_text, mark_text, unlock_text

_COUNTS, _LIST, _DETAIL = rows(pad(body_of(PAGE), top=-20, bottom=-4), 22, REST, 132, gap=6)
_TABS = {"charms": N_("Charms"), "guests": N_("Guests"), "feats": N_("Feats")}
_CHARMS = Grid(height=54, least_height=48, columns=15, gap=3)
_GUESTS = Grid(height=190, least_height=150, columns=4, gap=8)
_SIGN, _MEDAL, _PICTURE, _TAB_SIZE, _LINK = 20, 28, 100, 20, 16
_NEXT = Plate(None, theme.MAGENTA, line=2)


@dataclass
class _Entry(Thing):
    """A thing of the collection. Its `icon` covers a picture that has not been earned yet."""

    art: str = ""
    mark: int = 0


class Collection(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, lambda: _("Collection"))
        self.tab = "charms"
        self._plan, self._progress = plan, progress = load_plan(), Progress.load(navigator.store)
        self._totals = {
            "charms": (len(plan.charms.keys() & progress.found), len(plan.charms)),
            "guests": (len(progress.guests(plan)), len(plan.guests)),
            "feats": (len(plan.feats) - len(progress.open_feats(plan)), len(plan.feats)),
        }
        self._entries = {
            "charms": [self._charm(charm) for charm in plan.charms.values()],
            "guests": [self._guest(guest) for guest in plan.guests.values()],
            "feats": list(self._chains()),
        }
        self._on_sale = len(progress.setup(plan, 0).charms_on_sale(plan))

    def buttons(self) -> list[Button]:
        tabs = [
            Button(
                tab,
                "{}  {} / {}".format(_(name), *self._totals[tab]),
                ANYWHERE,
                partial(setattr, self, "tab", tab),
                fill=theme.GOLD if tab == self.tab else None,
                size=_TAB_SIZE,
            )
            for tab, name in _TABS.items()
        ]
        entries, grid = self._entries[self.tab], {"charms": _CHARMS, "guests": _GUESTS}.get(self.tab)
        shown = self.pager.arrange(entries, grid, _LIST) if grid else entries
        return [*shown, *self.footer(*tabs, self.back_button(), grid=FOOTER._replace(gap=16))]

    def _hint(self, feat: Feat) -> str:
        return unlock_text(feat, goals.first_step(self._progress, self._plan, feat))

    def _charm(self, charm: Charm) -> _Entry:
        feat, mark = (
            self._progress.feat_for(self._plan, charm.id),
            self._progress.charm_marks.get(charm.id, 0),
        )
        kind, icon = charm_kind(charm), ""
        if charm.id in self._progress.found:
            not_sold = _("Your bar does not sell it yet.")
            foot = f"{not_sold} {self._hint(feat)}" if feat else _second_copy_text(charm)
            note = Note(_(charm.name), full_charm_text(charm), f"{kind} · {mark_text(mark)}", foot)
        elif feat:
            note, icon = Note(_(charm.name), self._hint(feat), kind), "lock"
        else:
            note, icon = Note(_("Not found yet"), _("Look out for it at the bar, and buy it."), kind), "help"
        art = f"charms/{charm.id}"
        return _Entry(
            f"charm {charm.id}", "", ANYWHERE, icon=icon, about=note, paint=_paint_charm, art=art, mark=mark
        )

    def _guest(self, guest: Guest) -> _Entry:
        feat, mark = (
            self._progress.feat_for(self._plan, guest.id),
            self._progress.guest_marks.get(guest.id, 0),
        )
        charm = self._plan.charms[guest.charm]
        first = _("First charm: {charm}").format(charm=_(charm.name))
        if feat:
            note = Note(_(guest.name), self._hint(feat))
        else:
            note = Note(_(guest.name), _(guest.text), mark_text(mark), f"{first}. {full_charm_text(charm)}")
        paint, art, icon = partial(_paint_guest, guest), f"guests/{guest.id}", "lock" if feat else ""
        return _Entry(
            f"guest {guest.id}", "", ANYWHERE, icon=icon, about=note, paint=paint, art=art, mark=mark
        )

    def _chains(self) -> Iterator[_Entry]:
        """Lay the feats out, with a row for each chain."""
        chains: list[list[Feat]] = []
        for feat in self._plan.feats.values():
            if chain := next((chain for chain in chains if chain[-1].id == feat.after), None):
                chain.append(feat)
            else:
                chains.append([feat])
        widths = [REST] * max(map(len, chains))
        for chain, row in zip(chains, rows(_LIST, *[REST] * len(chains), gap=6), strict=True):
            yield from map(self._feat, chain, columns(row, *widths, gap=_LINK))

    def _feat(self, feat: Feat, box: FRect) -> _Entry:
        done, first = feat.id in self._progress.feats, goals.first_step(self._progress, self._plan, feat)
        note, waits = feat_note(self._plan, feat), not done and first is not feat
        note = note._replace(kind=_("Done") if done else "" if waits else _("Next in its chain"))
        if waits:
            note = note._replace(text=self._hint(feat))
        paint, icon = partial(_paint_feat, feat, done), "lock" if waits else ""
        return _Entry(
            f"feat {feat.id}", "", box, icon=icon, about=note, paint=paint, art=reward_arts(feat)[0]
        )

    def draw_content(self) -> None:
        styles.NOTE.draw(self.canvas, self._counts(), _COUNTS)
        self.canvas.plate(_DETAIL, INSET)
        if isinstance(focused := self.focused(self.buttons()), _Entry):
            _draw_detail(self.canvas, focused)
        else:
            styles.HINT.wrap(
                self.canvas, _("Point at anything to see what it does, or how to earn it."), _DETAIL
            )

    def _counts(self) -> str:
        text = {
            "charms": _(
                "Found: {have} of {count}. On sale: {on_sale}. With a mark for a cleared tier: {marked}."
            ),
            "guests": _("Open: {have} of {count}. With a mark for a cleared tier: {marked}."),
            "feats": _("Done: {have} of {count}. Each row is a chain, and a run can do its next feat."),
        }[self.tab]
        (have, count), marked = (
            self._totals[self.tab],
            sum(bool(each.mark) for each in self._entries[self.tab]),
        )
        return text.format(have=have, count=count, on_sale=self._on_sale, marked=marked)


def _second_copy_text(charm: Charm) -> str:
    if not charm.rows():
        return ""
    text = charm_text(charm, Held(charm.id, 0, charm.most * charm.starts_full, level=2))
    return _("With a second copy: {text}").format(text=text)


def _draw_picture(canvas: Canvas, entry: _Entry, box: FRect, sign: float, medal: float) -> None:
    draw_icon(canvas, entry.art, box, box.width, SHADOWED if entry.icon else None)
    if entry.icon:
        draw_icon(
            canvas, f"icons/{entry.icon}", box, sign, theme.GOLD if entry.icon == "lock" else theme.MIST
        )
    draw_mark(canvas, entry.mark, place(pad(box, -3), medal, medal, x=END, y=END))


def _draw_detail(canvas: Canvas, entry: _Entry) -> None:
    note = entry.about
    picture, words = columns(pad(_DETAIL, 14, 6), _PICTURE, REST, gap=14)
    _draw_picture(canvas, entry, place(picture, height=_PICTURE), 36, 44)
    head, text, foot = rows(words, 32, REST, 40 * bool(note.foot))
    title, kind = columns(head, REST, REST, gap=8)
    styles.HEADING.sized(24).draw(canvas, note.title, title, align="left")
    styles.NOTE.draw(canvas, note.kind, kind, align="right")
    styles.BODY.sized(19).wrap(canvas, note.text, text, align="left")
    styles.NOTE.wrap(canvas, note.foot, foot, note.colour, align="left")


def _paint_charm(canvas: Canvas, button: Button, state: ButtonState) -> None:
    assert isinstance(button, _Entry)
    draw_well(canvas, button.box, state)
    _draw_picture(canvas, button, pad(button.box, 4), _SIGN, _MEDAL)


def _paint_guest(guest: Guest, canvas: Canvas, button: Button, state: ButtonState) -> None:
    assert isinstance(button, _Entry)
    draw_well(canvas, button.box, state)
    picture, name, rule = rows(pad(button.box, 8, 5), 84, 28, REST)
    _draw_picture(canvas, button, place(picture, 96), 32, 40)
    dimmed = theme.MIST if button.icon else None
    styles.SUBHEADING.draw(canvas, _(guest.name), name, dimmed)
    styles.SMALL.sized(16).wrap(canvas, _(guest.text), rule, dimmed)


def _paint_feat(feat: Feat, done: bool, canvas: Canvas, button: Button, state: ButtonState) -> None:
    box = button.box
    lit = draw_well(canvas, box, state)
    if not (done or button.icon or lit):
        canvas.plate(box, _NEXT)
    if feat.after:
        link = box_at(box.left - _LINK / 2, box.centery, _LINK, _LINK)
        draw_icon(canvas, "icons/right", link, 11, theme.DIM if button.icon else theme.GOLD)
    sign, rewards = columns(pad(box, 5), _SIGN, REST)
    icon, colour = (
        ("check", theme.MINT) if done else ("lock", theme.DIM) if button.icon else ("star", theme.MAGENTA)
    )
    draw_icon(canvas, f"icons/{icon}", sign, _SIGN - 2, colour)
    draw_rewards(canvas, reward_arts(feat), rewards, SHADOWED if button.icon else None)
