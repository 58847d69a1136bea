"""Lists the held charms, and changes their order."""

import re
from collections.abc import Callable
from functools import partial

from game.cli.dialogue.questions import Aside
from game.cli.dialogue.terminal import ask
from game.modes.tour import Tour
from game.rules.tour.charms.slots import Slots
from game.rules.tour.run import Run
from game.words import _, listed
from game.words.tour import charm_name
from game.words.tour_charms import face_text, silenced_text
from game.words.tour_runs import full_charm_text


def tell_charms(run: Run) -> None:
    build = run.build
    if not build.charms:
        print(_("You have no charms."))
    elif len(build.charms) > 1:
        line = _("Your charms fill {count} of {slots} slots, and act in this order.")
        print(line.format(count=len(build.charms), slots=build.slots))
    slots, silenced = build.row_of_slots(run.plan, run.rule), build.silenced(run.plan, run.rule)
    for slot, held in enumerate(build.charms):
        charm = run.plan.charms[held.id]
        line = _("Charm {number}, {name}: {text}").format(
            number=slot + 1, name=charm_name(charm, held.level), text=full_charm_text(charm, held)
        )
        silence = silenced_text() if held.id in silenced else ""
        notes = _stored_text(run, slot), _eaten_text(run, slot), _links_text(slots, slot), silence
        print(line, *filter(None, notes))


def _stored_text(run: Run, slot: int) -> str:
    face = face_text(run, run.build.charms[slot])
    return _("It stands at {amount}.").format(amount=face) if face else ""


def _eaten_text(run: Run, slot: int) -> str:
    names = listed(charm_name(run.plan.charms[each.id], each.level) for each in run.build.charms[slot].eaten)
    return _("It has eaten: {names}.").format(names=names) if names else ""


def _links_text(slots: Slots, slot: int) -> str:
    if slot not in slots.working:
        return _("It is held hostage, and does nothing.")
    if others := [other for source, other in slots.links() if source == slot]:
        names = listed(_numbered(_(slots.working[other].name), other) for other in others)
        return _("It is linked to: {names}.").format(names=names)
    return _("In this slot it reaches no other charm.") if slots.is_idle(slot) else ""


def _numbered(name: str, slot: int) -> str:
    return _("{name} (slot {number})").format(name=name, number=slot + 1)


def reorder_prompt(run: Run) -> str:
    """Return what a question adds to offer a new order. It is empty if there is no order to change."""
    return " " + _("To reorder your charms, type o.") if len(run.build.charms) > 1 else ""


def reordering(tour: Tour, moved: Callable[[], None]) -> dict[str, Aside]:
    """Make the answer that moves a charm. `moved` is called before the new order is told."""
    move = partial(_move, tour, moved)
    return {"o": Aside(_("Reorder charms"), partial(move, ""), move)}


def _move(tour: Tour, moved: Callable[[], None], typed: str) -> None:
    run, count = tour.run, len(tour.run.build.charms)
    if count < 2:
        print(_("It takes two charms to have an order."))
        return
    if not typed:
        tell_order(run)
        typed = ask(_("Type a charm's slot and its new slot, as in 2 1, or Enter to keep this order:"))
    found = re.fullmatch(rf"([1-{count}])\D*([1-{count}])", typed)
    if found:
        tour.move_charm(int(found[1]) - 1, int(found[2]) - 1)
        moved()
        tell_order(run)
    elif typed:
        print(
            _("Nothing was moved. Type o and two slots from 1 to {count}, as in o 2 1.").format(count=count)
        )


def tell_order(run: Run) -> None:
    names = [_(run.plan.charms[held.id].name) for held in run.build.charms]
    print(_("The order: {names}.").format(names=listed(map(_numbered, names, range(len(names))))))
    slots = run.build.row_of_slots(run.plan, run.rule)
    for slot, name in enumerate(names):
        if links := _links_text(slots, slot):
            print(_("{name}: {text}").format(name=name, text=links))
