"""Which backdrop a run needs next, so that it can be painted ahead."""

from game.rules.tour import opponents
from game.rules.tour.run import Place, Run
from game.view.drawing.theme import LOBBY, Room, room_of
from game.view.rooms.scenes import BAR, CORRIDOR, FIREWORKS, ROOF, STORM, TOWER, corridor_to, tower_of


def next_room(run: Run, shown: Room) -> Room:
    """Return the room that follows `shown`. The run may already have moved on from that room."""
    if shown in (FIREWORKS, STORM):
        return LOBBY
    if shown == ROOF:
        return BAR if run.place is Place.BAR else FIREWORKS
    if run.ending:
        return STORM
    if shown == BAR:
        return _after_bar(run, run.table + (run.place is Place.BAR))
    if shown.name == TOWER:
        return corridor_to(run.floor)
    if shown.name == CORRIDOR:
        return room_of(run.floor)
    return ROOF if run.table + 1 == len(run.plan.banks) else BAR


def _after_bar(run: Run, table: int) -> Room:
    floor = run.plan.floors[run.floor_index(table)]
    if opponents.is_boss(table):
        return room_of(floor)
    return (
        corridor_to(floor) if run.floor_index(table) == run.floor_index(table - 1) else tower_of(run.floors)
    )
