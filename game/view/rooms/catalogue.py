"""Which painter a room's name stands for."""

from pygame import Surface

from game.view.rooms import belfry, casino, den, lantern, shallows, velvet
from game.view.rooms.decor import Decor
from game.view.rooms.lobby import paint_lobby
from game.view.rooms.table import paint_table
from game.view.theme import LOBBY, Room

FLOORS = {
    "The Lantern": lantern.DECOR,
    "The Den": den.DECOR,
    "The Shallows": shallows.DECOR,
    "The Velvet": velvet.DECOR,
    "The Belfry": belfry.DECOR,
}
SCENES = {LOBBY.name: paint_lobby}


def decor_of(room: Room) -> Decor:
    return FLOORS.get(room.name, casino.DECOR)


def paint_room(room: Room, size: tuple[int, int]) -> Surface:
    if room.name in SCENES:
        return SCENES[room.name](size)
    return paint_table(size, decor_of(room), room.felt)
