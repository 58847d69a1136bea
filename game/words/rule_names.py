"""The player's words for moves, outcomes, refusals and a table's rules."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from game.rules import Move, Outcome, Rules
from game.rules.cards import SUITS
from game.rules.hand import Hand
from game.rules.legality import Refusal
from game.rules.side_bets import Combo
from game.rules.table_rules import KEYS, Ending
from game.tables.catalogue import built_in
from game.words import N_, _, chips, explain, listed, ngettext, number, percent
from game.words.pay_rows import pay_name, pay_text

if TYPE_CHECKING:
    from game.rules.round import Round

_MOVES = {
    Move.HIT: N_("Hit"),
    Move.STAND: N_("Stand"),
    Move.DOUBLE: N_("Double"),
    Move.SPLIT: N_("Split"),
    Move.SWAP_FIRST: N_("Swap first card"),
    Move.SWAP_SECOND: N_("Swap second card"),
    Move.SURRENDER: N_("Surrender"),
    Move.INSURE: N_("Insure"),
    Move.DECLINE: N_("Decline"),
    Move.SWITCH: N_("Switch"),
    Move.KEEP: N_("Keep"),
}
_OUTCOMES = {
    Outcome.BLACKJACK: N_("Blackjack"),
    Outcome.WIN: N_("Win"),
    Outcome.CHARLIE: N_("Charlie"),
    Outcome.PUSH: N_("Push"),
    Outcome.LOSE: N_("Lose"),
    Outcome.BUST: N_("Bust"),
    Outcome.SURRENDER: N_("Gave up"),
}
_COMBOS = {
    Combo.PERFECT_PAIR: N_("Perfect pair"),
    Combo.COLOURED_PAIR: N_("Coloured pair"),
    Combo.MIXED_PAIR: N_("Mixed pair"),
    Combo.SUITED_TRIPS: N_("Suited trips"),
    Combo.STRAIGHT_FLUSH: N_("Straight flush"),
    Combo.TRIPS: N_("Three of a kind"),
    Combo.STRAIGHT: N_("Straight"),
    Combo.FLUSH: N_("Flush"),
}
_REFUSALS = {
    Refusal.ROUND_OVER: N_("The round is over."),
    Refusal.INSURANCE_FIRST: N_("Take or decline insurance first."),
    Refusal.NO_INSURANCE: N_("Insurance is not on offer."),
    Refusal.NOT_OFFERED: N_("This table does not offer that move."),
    Refusal.TWO_CARDS_ONLY: N_("That is only allowed on your first two cards."),
    Refusal.AFTER_SPLIT: N_("That is not allowed after a split."),
    Refusal.WRONG_TOTAL: N_("This table doubles only on a hard {totals}."),
    Refusal.NOT_A_PAIR: N_("You can only split two cards of equal value."),
    Refusal.HAND_LIMIT: N_("A spot splits to at most {hands} hands."),
    Refusal.SPLIT_ACES: N_("Split aces get one card each."),
    Refusal.NO_RESPLIT: N_("Aces may be split only once."),
    Refusal.AGAINST_ACE: N_("You cannot surrender against an ace."),
    Refusal.NO_CHIPS: N_("You do not have the chips to match your bet."),
    Refusal.DOUBLED: N_("A doubled hand does not hit."),
    Refusal.AFTER_DOUBLE: N_("That is not allowed after a double."),
    Refusal.RESCUE_ONLY: N_("At this table only a doubled hand may be given up."),
    Refusal.DOUBLE_LIMIT: N_("This hand may not double again."),
    Refusal.SWITCH_FIRST: N_("Switch or keep your cards first."),
    Refusal.NO_SWITCH: N_("Cards may be switched only before your first move."),
    Refusal.NO_SLEEVE: N_("You have no card up your sleeve."),
    Refusal.PICK_FIRST: N_("Pick a card from the row first."),
    Refusal.SAME_VALUE: N_("The card up your sleeve counts the same as that one."),
    Refusal.TOO_LOW: N_("Your guest does not stand on so little."),
}


def move_name(move: Move, among: Collection[Move] = (), free: Collection[Move] = ()) -> str:
    """Name a move. `among` is the legal moves, which tell a doubled hand's rescue from a surrender.

    `free` is those for which the house puts up the stake.
    """
    if move in free:
        return free_name(move)
    rescue = move is Move.SURRENDER and Move.STAND in among and Move.HIT not in among
    return _("Rescue") if rescue else _(_MOVES[move])


def offered_name(played: "Round", move: Move) -> str:
    """Name a move as it is offered to the hand in play, which may be free or made a second time."""
    hand, rules = played.hand, played.rules
    if move is Move.SURRENDER and rules.rescues and (hand.doubled or not rules.surrenders(10)):
        return _("Rescue")
    if move is Move.DOUBLE and hand.doubled and rules.max_doubles > 1:
        return _("Redouble")
    if move in played.legal_moves and hand.is_free(move, rules):
        return free_name(move)
    return move_name(move)


def free_name(move: Move) -> str:
    return _("Free double") if move is Move.DOUBLE else _("Free split")


def outcome_name(outcome: Outcome, *, doubled: bool = False) -> str:
    return _("Rescued") if doubled and outcome is Outcome.SURRENDER else _(_OUTCOMES[outcome])


def side_bet_title(bet: str) -> str:
    return _("Perfect Pairs") if bet == "pairs" else "21+3"


def combo_name(combo: Combo) -> str:
    return _(_COMBOS[combo])


def refusal_text(refusal: Refusal, rules: Rules) -> str:
    return _(_REFUSALS[refusal]).format(totals=rules.double_on.replace("-", "–"), hands=rules.max_hands)


def pushed_text() -> str:
    return _("At this table a dealer's 22 is a tie, not a bust.")


def total_text(total: int, soft: bool) -> str:
    """Format a hand's total. A soft hand under 21 shows both of its totals."""
    return f"{total - 10} / {total}" if soft and total < 21 else str(total)


def _switched(played: "Round") -> list[Hand]:
    one, other = (hand.ranks for hand in played.hands)
    return [Hand.of_ranks(ranks, played.rules) for ranks in (one[0] + other[1], other[0] + one[1])]


def switched_totals(played: "Round") -> str:
    """Give the totals that a switch would make, such as `20 · 11`."""
    return " · ".join(str(hand.total) for hand in _switched(played))


def switch_question(played: "Round") -> str:
    one, other = (
        _("soft {total}").format(total=hand.total) if hand.soft and hand.total < 21 else hand.total
        for hand in _switched(played)
    )
    return _("Switch the marked cards to make {one} and {other}, or keep them?").format(one=one, other=other)


def ranks_text(ranks: str) -> str:
    """Format ranks as in `10-6`. A hand of more than four cards shows only its last three."""
    return "…" * (len(ranks) > 4) + "-".join(ranks[-3:] if len(ranks) > 4 else ranks).replace("T", "10")


def rank_name(rank: str) -> str:
    return rank.replace("T", "10")


def decks_text(rules: Rules) -> str:
    """Give the number of decks, or the number of cards for a changed shoe."""
    if rules.shoe_changed:
        return _("{number} cards").format(number=len(rules.full_shoe))
    return ngettext("{count} deck", "{count} decks", rules.decks).format(count=rules.decks)


def share_text(share: float) -> str:
    return percent(share, 0 if round(100 * share, 6).is_integer() else 1)


def limits_text(rules: Rules) -> str:
    if rules.min_bet == rules.max_bet:
        return _("Every bet is {chips}").format(chips=number(rules.min_bet))
    return _("Bets {low} to {high}").format(low=number(rules.min_bet), high=number(rules.max_bet))


def changed_table_text(rules: Rules, bankroll: int) -> str:
    """Say why a table's changed rules would end the game that is under way there."""
    if rules.ending(bankroll) is Ending.GOAL:
        text = _("This table has changed: its goal of {goal} would end your game, as you have {chips} chips.")
    else:
        text = _(
            "This table has changed: its minimum of {bet} would end your game, as you have {chips} chips."
        )
    return text.format(goal=number(rules.goal), bet=number(rules.min_bet), chips=chips(bankroll))


def felt_lines(rules: Rules) -> tuple[str, str]:
    """Return the headline and the small print that are lettered on the felt."""
    pays = rules.blackjack_pays
    headline = _("Blackjack pays {wins} to {stake}").format(wins=pays.numerator, stake=pays.denominator)
    if rules.blackjack == "none":
        headline = _("Closest to 21 wins")
    return headline, "  ·  ".join(_felt_remarks(rules)[:2])


def twists(rules: Rules) -> list[str]:
    """Teach, in a sentence each, the rules that make the table another game than plain blackjack."""
    splits_free = rules.free_splits != "none" and rules.max_hands > 1
    doubles_free = rules.free_doubles and rules.double_on != "none"
    pushes, even_money = rules.dealer_22 == "push", rules.blackjack != "none" and rules.blackjack_pays == 1
    sentences = (
        (rules.switch, _("You play two hands, and they may trade their second cards.")),
        (
            doubles_free or splits_free,
            _("On a free double or split, the house stakes and you keep the win."),
        ),
        (pushes and not even_money, _("The catch: a dealer's 22 is a tie, not a bust.")),
        (pushes and even_money, _("The catch: a dealer's 22 is a tie, and blackjack pays 1 to 1.")),
        (rules.twenty_one_wins and rules.pays, _("Your 21 always wins, and the rare ones pay a bonus.")),
        (rules.twenty_one_wins and not rules.pays, _("Your 21 always wins.")),
        (
            rules.twenty_one_wins and ("T", 0) in rules.shoe,
            _("The catch: the shoe has pictures, but no 10s."),
        ),
    )
    return [sentence for applies, sentence in sentences if applies]


def twist_details(rules: Rules) -> list[tuple[str, str]]:
    """Return a name and an explanation for each of the table's twists, and for Seville's bonuses."""
    card = _card_lines(rules)
    fields = {name: key.field for name, key in KEYS.items() if key.field and key.field.tab == "twists"}
    details = [
        (card[name] if name == "free_splits" else _(field.label), _(field.about))
        for name, field in fields.items()
        if name in card and getattr(rules, name) != getattr(Rules(), name)
    ]
    rates = (rate for _hands, rate in bonus_rates(rules))
    return details + list(zip(rates, _pay_lines(rules), strict=False))


def _felt_remarks(rules: Rules) -> list[str]:
    """Return how the dealer draws, and then what else is worth lettering, the most surprising first."""
    card = _card_lines(rules)
    remarks = (
        *map(card.get, ("dealer_stands_on", "dealer_22", "twenty_one_wins", "ties", "card_values")),
        _("Bonus hands pay extra") if rules.pays else None,
        *map(card.get, ("charlie", "dealer_blackjack_takes")),
        _("Early surrender") if rules.early_surrender != "none" else None,
        _("Original bets only") if rules.original_bets_only else None,
        _("Insurance pays 2 to 1") if rules.insurance else None,
    )
    return list(filter(None, remarks))


def _card_lines(rules: Rules) -> dict[str, str]:
    """Return the lines that the keys declare, by key and in the card's order."""
    lines = sorted((key.line.place, name, key.line.text(rules)) for name, key in KEYS.items() if key.line)
    return {name: explain(text) for _place, name, text in lines if text}


def rule_summary(rules: Rules) -> list[str]:
    """List every rule that matters to a player, with a short line for each."""
    lines = [felt_lines(rules)[0], f"{decks_text(rules)}, {_shuffle(rules)}", *_shoe_lines(rules)]
    others, bonuses = [*_card_lines(rules).values(), limits_text(rules)], _pay_lines(rules)
    return lines + (bonuses + others if _has_seville_bonuses(rules) else others + bonuses)


def _has_seville_bonuses(rules: Rules) -> bool:
    return rules.suits_matter and rules.pays == built_in()["seville"].pays


def bonus_rates(rules: Rules) -> list[tuple[str, str]]:
    """Return Seville's bonuses as short rows for the felt, each with what it pays. Others have none."""
    if not _has_seville_bonuses(rules):
        return []
    return [
        (_("5-card 21, 6-7-8, 7-7-7"), "3:2"),
        (_("6 cards, or those suited"), "2:1"),
        (_("7+ cards, or those in spades"), "3:1"),
    ]


def _pay_lines(rules: Rules) -> list[str]:
    """Word the rows of `pays`. Seville's nine come to three lines."""
    if not _has_seville_bonuses(rules):
        return [f"{pay_name(pay.name)} – {pay_text(pay)}" for pay in rules.pays]
    return [
        _("An undoubled 21 of five cards, 6-7-8 or 7-7-7 pays 3 to 2"),
        _("With six cards, or 6-7-8 or 7-7-7 of one suit, it pays 2 to 1"),
        _("With seven or more, or 6-7-8 or 7-7-7 in spades, it pays 3 to 1"),
    ]


def rules_text(rules: Rules) -> str:
    """Return the line in which a command's output states the rules that it used."""
    return _("Rules: {rules}").format(rules="; ".join(rule_summary(rules)))


def _shoe_lines(rules: Rules) -> list[str]:
    changed = [(rank_name(rank), count) for rank, count in rules.shoe if count != len(SUITS) * rules.decks]
    lines = []
    if missing := [rank for rank, count in changed if not count]:
        lines.append(_("Taken out of the shoe: every {cards}").format(cards=listed(missing)))
    if others := [f"{count}\xa0×\xa0{rank}" for rank, count in changed if count]:
        lines.append(_("Changed in the shoe: {cards}").format(cards=listed(others)))
    return lines


def _shuffle(rules: Rules) -> str:
    if rules.shuffle == "cut-card":
        return _("{share} dealt before the shuffle").format(share=share_text(rules.penetration))
    return _("shuffled every round") if rules.shuffle == "every-round" else _("every card a fresh draw")
