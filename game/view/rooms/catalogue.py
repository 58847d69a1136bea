"""Finds the function that paints each room's backdrop."""

from collections.abc import Callable

from pygame import Surface

from game.view.drawing.theme import LOBBY, Room
from game.view.rooms import (
    bar,
    belfry,
    casino,
    corridor,
    den,
    fairground,
    lantern,
    party,
    patio,
    scenes,
    shallows,
    skies,
    tower,
    velvet,
)
from game.view.rooms.decor import Decor
from game.view.rooms.lobby import paint_lobby
from game.view.rooms.table_backdrop import paint_table

FLOORS = {  # in the plan's order
    "The Lantern": lantern.DECOR,
    "The Den": den.DECOR,
    "The Shallows": shallows.DECOR,
    "The Velvet": velvet.DECOR,
    "The Belfry": belfry.DECOR,
}
TABLES = {"patio": patio.DECOR, "party": party.DECOR, "fairground": fairground.DECOR}
SCENES: dict[Room, Callable[[tuple[int, int]], Surface]] = {
    LOBBY: paint_lobby,
    scenes.BAR: bar.paint_bar,
    scenes.ROOF: skies.paint_roof,
    scenes.FIREWORKS: skies.paint_fireworks,
    scenes.STORM: skies.paint_storm,
}


def decor_of(room: Room) -> Decor:
    return FLOORS.get(room.name) or TABLES.get(room.name, casino.DECOR)


def paint_room(room: Room, size: tuple[int, int]) -> Surface:
    if room in SCENES:
        return SCENES[room](size)
    if room.name == scenes.TOWER:
        decors = list(FLOORS.values())
        return tower.paint_tower(size, [decors[index] for index in room.floors])
    if room.name == scenes.CORRIDOR:
        return corridor.paint_corridor(size, room.felt)
    return paint_table(size, decor_of(room), room.felt, room.dusk)
