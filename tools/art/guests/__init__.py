"""The Tour's guests, as portrait medallions. Each has a module named after its key."""

from tools.art.guests import boxer, collector, colonel, detective, gambler, heiress, singer, twins

GUESTS = {
    "singer": singer,
    "gambler": gambler,
    "heiress": heiress,
    "boxer": boxer,
    "twins": twins,
    "colonel": colonel,
    "collector": collector,
    "detective": detective,
}


def pictures() -> dict[str, str]:
    return {f"guests/{name}": guest.portrait() for name, guest in GUESTS.items()}
