"""A cabinet's price and credits in words, and why no game can start."""

from game.cabinet.cabinet import Cabinet
from game.rules.reading.spelling import printable
from game.words import _, ngettext


def why_no_game(cabinet: Cabinet, people: int = 1) -> str:
    if cabinet.out_of_order:
        return _("Out of order")
    return _coins_wanted(cabinet, people, cabinet.options.coins_per_credit)


def why_no_continue(cabinet: Cabinet) -> str:
    if cabinet.out_of_order:
        return _("Out of order")
    return _coins_wanted(cabinet, 1, cabinet.price, counted=cabinet.price > 1)


def _coins_wanted(cabinet: Cabinet, credits: int, price: int, *, counted: bool = False) -> str:
    """Ask for any missing coins. `counted` always says how many, for a page that does not show the price."""
    ledger = cabinet.ledger
    if not (missing := ledger.coins_missing(credits, price)):
        return ""
    if credits == 1 and not ledger.coins and not counted:
        return _("Insert coin")
    return ngettext("Insert {count} more coin", "Insert {count} more coins", missing).format(count=missing)


def price_text(cabinet: Cabinet, *, roomy: bool = True) -> str:
    """Word the price. The operator's own words are used if there is room, or if they are no longer."""
    price = cabinet.price
    usual = ngettext("{count} coin a game", "{count} coins a game", price).format(count=price)
    own = printable(cabinet.options.price_words)
    return own if own and (roomy or len(own) <= len(usual)) else usual


def credits_text(cabinet: Cabinet, *, roomy: bool = False) -> str:
    ledger, price = cabinet.ledger, cabinet.price
    if not price:
        return _("Free play")
    if not (ledger.credits or ledger.coins or ledger.game):
        return price_text(cabinet, roomy=roomy)
    text = ngettext("{count} credit", "{count} credits", ledger.credits).format(count=ledger.credits)
    return f"{text}  +{ledger.coins}/{price}" if ledger.coins else text
