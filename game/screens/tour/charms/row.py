"""The held charms as they are shown: their order, what is on their faces, and which reach which."""

from dataclasses import replace

from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.run import Run
from game.view.drawing.canvas import Point
from game.view.drawing.motion import approach
from game.words import _, language, listed
from game.words.tour import source_name
from game.words.tour_charms import face_text, silenced_text, store_text
from game.words.tour_runs import full_charm_text

_STEPS_A_SLOT = 100  # `approach` stops within half a step of its goal.


class CharmRow:
    """It changes only when it is told to, so that it follows the animation and not the run."""

    def __init__(self, run: Run) -> None:
        self.plan = run.plan
        self.cursor: int | None = None  # The slot that is chosen while charms are reordered.
        self.carried = ""  # The charm that has been picked up.
        self.dragged_to: Point | None = None
        self.arriving = ""  # A bought charm has its slot, but is not drawn until it lands.
        self._places: dict[str, float] = {}
        self.show(run)

    def show(self, run: Run) -> None:
        self._run = replace(run)
        self._lay_out(self._run)

    def preview(self, slot: int, to: int) -> None:
        """Show the charms as they would stand after a move."""
        self._lay_out(replace(self._run, build=self._run.build.moved(slot, to)))

    def _lay_out(self, run: Run) -> None:
        self._shown, self._slots = run, run.build.row_of_slots(run.plan, run.rule)
        self.charms, self.slots = run.build.charms, run.build.slots
        ids = self.ids
        self.links = [(ids[slot], ids[other]) for slot, other in self._slots.links()]
        self.idle = {ids[slot] for slot in self._slots.working if self._slots.is_idle(slot)}
        self.silenced = run.build.silenced(run.plan, run.rule)
        self._places = {name: self._places.get(name, slot * _STEPS_A_SLOT) for slot, name in enumerate(ids)}
        self._stores: dict[str, int] = {}  # The stores that have changed since, by charm.
        self._faces: dict[tuple[str, str], str] = {}
        self._texts: dict[tuple[str, str], str] = {}

    @property
    def ids(self) -> list[str]:
        return [held.id for held in self.charms]

    def set_store(self, charm: str, stored: int) -> None:
        self._stores[charm], self._faces, self._texts = stored, {}, {}

    def eat(self, eater: Held, eaten: str) -> None:
        """Take a charm out of the row, and show `eater` in the place of the charm of that name."""
        charms = (eater if held.id == eater.id else held for held in self.charms if held.id != eaten)
        stores = self._stores
        self.show(replace(self._shown, build=self._shown.build._replace(charms=tuple(charms))))
        self._stores = stores

    def face(self, charm: str) -> str:
        """Word what a charm has stored or counts. It is cached, because every frame asks for it."""
        if (key := (charm, language())) not in self._faces:
            slot = self.ids.index(charm)
            self._faces[key] = (
                store_text(self.plan.charms[charm], self._stores[charm], self._slots.level(slot))
                if charm in self._stores
                else face_text(self._shown, self.charms[slot])
            )
        return self._faces[key]

    def text(self, held: Held) -> str:
        """Describe a held charm in full, with what it holds now."""
        if (key := (held.id, language())) not in self._texts:
            now = held._replace(stored=self._stores.get(held.id, held.stored))
            face, eaten = self.face(held.id), listed(source_name(self.plan, each.id) for each in held.eaten)
            lines = (
                full_charm_text(self.plan.charms[held.id], now),
                face and _("Now: {amount}.").format(amount=face),
                eaten and _("It has eaten: {charms}.").format(charms=eaten),
                _("It reaches nothing where it stands.") if held.id in self.idle else "",
                silenced_text() if held.id in self.silenced else "",
            )
            self._texts[key] = " ".join(filter(None, lines))
        return self._texts[key]

    def place(self, charm: str) -> float:
        """Return the slot at which a charm is drawn. It has a fraction while the charm slides."""
        return self._places[charm] / _STEPS_A_SLOT

    def slide(self, dt: float, *, calm: bool) -> bool:
        """Slide each charm towards its slot, and return whether any has moved."""
        before, goals = self._places, {name: slot * _STEPS_A_SLOT for slot, name in enumerate(self.ids)}
        self._places = {name: at if calm else approach(before[name], at, dt) for name, at in goals.items()}
        return self._places != before
