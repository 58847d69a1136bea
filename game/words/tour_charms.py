"""What charms hold and do, in the window and in `text`."""

from game.rules.tour.charms.after import Act, Deed
from game.rules.tour.charms.vocabulary import Charm, Held
from game.rules.tour.run import Run
from game.words import _, exact_number, number, times
from game.words.tour import cards_name, rank_name, source_name


def store_text(charm: Charm, count: int, level: int = 1) -> str:
    """Word what a charm has with this many of its `per`, for its face: `+2.5`, `×1.7` or `2/3`."""
    if charm.needs_full:
        return f"{number(count)}/{number(charm.most)}"
    row = charm.rows(count, level)[0]
    adds = exact_number(float(round(row.adds, 2)), signed=True)
    return times(float(row.times)) if charm.grows.times != 1 else adds


def face_text(run: Run, held: Held) -> str:
    """Word what a held charm has stored or counts for the next round. It is empty if it has no such thing."""
    charm = run.plan.charms[held.id]
    count = run.build.before(run.plan, run.rule, run.gauges).count_of(charm, held.stored)
    return store_text(charm, int(count), _level(run, held.id)) if charm.most else ""


def silenced_text() -> str:
    return _("It multiplies nothing under this rule.")


def act_text(run: Run, act: Act) -> str:
    """Say what a charm did after a round. `run` is as the round left it."""
    plan, stores = run.plan, act.what if act.deed is Deed.FED else act.charm
    values = {"charm": source_name(plan, act.charm), "other": source_name(plan, act.what)}
    values |= {"card": rank_name(act.what), "into": rank_name(act.into), "cards": cards_name(act.what)}
    if act.deed in (Deed.STORED, Deed.FELL, Deed.FED):
        values["amount"] = store_text(plan.charms[stores], act.amount, _level(run, stores))
    texts = {
        Deed.STORED: _("{charm} rises to {amount}."),
        Deed.FELL: _("{charm} falls to {amount}."),
        Deed.FED: _("{charm} raises {other} to {amount}."),
        Deed.BURNT: _("{charm} burns a card: {card}."),
        Deed.ADDED: _("{charm} adds a card: {card}."),
        Deed.GILDED: _("{charm} gilds your {cards}."),
        Deed.TURNED: _("{charm} turns a card: {card} into {into}."),
        Deed.PAID: _("{charm} pays {chips} chips."),
        Deed.GAINED_VALUE: _("{charm} now sells for {chips} chips more."),
        Deed.ATE: _("{charm} eats {other}."),
    }
    return texts[act.deed].format(chips=number(act.amount), **values)


def _level(run: Run, charm: str) -> int:
    """Return the level at which a charm acts. One that has just been eaten counts as new."""
    ids = [held.id for held in run.build.charms]
    return run.build.row_of_slots(run.plan, run.rule).level(ids.index(charm)) if charm in ids else 1
