"""What the rules' own terms are called at the table."""

from game.rules import Move, Outcome, Rules
from game.rules.cards import SUITS
from game.rules.legality import Refusal
from game.rules.side_bets import Combo
from game.rules.table import Ending
from game.words import N_, _, chips, listed, ngettext, number, percent
from game.words.pay_rows import pay_text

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
    Refusal.NO_SLEEVE: N_("You have no card up your sleeve."),
    Refusal.SAME_VALUE: N_("The card up your sleeve counts the same as that one."),
}


def move_name(move: Move) -> str:
    return _(_MOVES[move])


def outcome_name(outcome: Outcome) -> str:
    return _(_OUTCOMES[outcome])


def side_bet_title(bet: str) -> str:
    return _("Perfect Pairs") if bet == "pairs" else "21+3"


def combo_name(combo: Combo) -> str:
    return _(_COMBOS[combo])


def refusal_text(refusal: Refusal, rules: Rules) -> str:
    return _(_REFUSALS[refusal]).format(totals=rules.double_on.replace("-", "–"), hands=rules.max_hands)


def total_text(total: int, soft: bool) -> str:
    """A soft hand shows both its totals."""
    return f"{total - 10} / {total}" if soft and total < 21 else str(total)


def ranks_text(ranks: str) -> str:
    """Such as `10-6`. Of a long hand, only the last cards."""
    return "…" * (len(ranks) > 4) + "-".join(ranks[-3:] if len(ranks) > 4 else ranks).replace("T", "10")


def rank_name(rank: str) -> str:
    return rank.replace("T", "10")


def decks_text(rules: Rules) -> str:
    """A changed shoe is no number of decks, so it gives its cards."""
    if rules.shoe_changed:
        return _("{number} cards").format(number=len(rules.full_shoe))
    return ngettext("{count} deck", "{count} decks", rules.decks).format(count=rules.decks)


def limits_text(rules: Rules) -> str:
    return _("Bets {low} to {high}").format(low=number(rules.min_bet), high=number(rules.max_bet))


def changed_table_text(rules: Rules, bankroll: int) -> str:
    """Why a table's changed rules would end the game that is under way there."""
    if rules.ending(bankroll) is Ending.GOAL:
        text = _("This table has changed: its goal of {goal} would end your game, as you have {chips} chips.")
    else:
        text = _(
            "This table has changed: its minimum of {bet} would end your game, as you have {chips} chips."
        )
    return text.format(goal=number(rules.goal), bet=number(rules.min_bet), chips=chips(bankroll))


def felt_lines(rules: Rules) -> tuple[str, str]:
    """The headline and the small print that are lettered on the felt."""
    pays = rules.blackjack_pays
    headline = _("Blackjack pays {wins} to {stake}").format(wins=pays.numerator, stake=pays.denominator)
    if rules.blackjack == "none":
        headline = _("Closest to 21 wins")
    small = [_drawing(rules), *_felt_remarks(rules)[:1]]
    return headline, "  ·  ".join(small)


def _felt_remarks(rules: Rules) -> list[str]:
    """What else is worth lettering, the most surprising first."""
    remarks = (
        *((True, line) for line in _tie_lines(rules)),
        (rules.card_values == "pips", _("Ace 1, jack 11, queen 12, king 13")),
        (rules.pays, _("Bonus hands pay extra")),
        (rules.charlie, _("{count} cards win").format(count=rules.charlie)),
        (rules.dealer_blackjack_takes != 1 and rules.blackjack == "both", _takes(rules)),
        (rules.early_surrender != "none", _("Early surrender")),
        (rules.original_bets_only, _("Original bets only")),
        (rules.insurance, _("Insurance pays 2 to 1")),
    )
    return [text for applies, text in remarks if applies]


def rule_summary(rules: Rules) -> list[str]:
    """Every rule that matters to a player, a short line each."""
    lines = [felt_lines(rules)[0], f"{decks_text(rules)}, {_shuffle(rules)}"]
    lines += [*_shoe_lines(rules), _drawing(rules), *_tie_lines(rules)]
    lines += _dealer_lines(rules) + _move_lines(rules)
    if rules.card_values == "pips":
        lines.append(_("Ace 1, jack 11, queen 12, king 13"))
    if rules.charlie:
        lines.append(_("{count} cards win").format(count=rules.charlie))
    if rules.max_cards:
        lines.append(_("A hand stands at {count} cards").format(count=rules.max_cards))
    if rules.goal:
        lines.append(_("Reach {goal} chips to win").format(goal=number(rules.goal)))
    return [*lines, limits_text(rules), *(f"{pay.name} – {pay_text(pay)}" for pay in rules.pays)]


def rules_text(rules: Rules) -> str:
    """The line in which an answer states the rules that it used."""
    return _("Rules: {rules}").format(rules="; ".join(rule_summary(rules)))


def _shoe_lines(rules: Rules) -> list[str]:
    changed = [(rank_name(rank), count) for rank, count in rules.shoe if count != len(SUITS) * rules.decks]
    lines = []
    if missing := [rank for rank, count in changed if not count]:
        lines.append(_("Not in the shoe: {cards}").format(cards=listed(missing)))
    if others := [f"{count}\xa0×\xa0{rank}" for rank, count in changed if count]:
        lines.append(_("In the shoe: {cards}").format(cards=listed(others)))
    return lines


def _drawing(rules: Rules) -> str:
    hits = rules.dealer_hits_soft_17
    if rules.dealer_stands_on == 17:
        return _("Dealer hits soft 17") if hits else _("Dealer stands on all 17s")
    if rules.dealer_stands_on == 16 and hits:
        return _("Dealer stands on 16, but hits soft 17")
    return _("Dealer stands on {total}").format(total=rules.dealer_stands_on)


def _tie_lines(rules: Rules) -> list[str]:
    return {"push": [], "dealer": [_("Dealer wins ties")], "player": [_("You win ties")]}[rules.ties]


def _shuffle(rules: Rules) -> str:
    if rules.shuffle == "cut-card":
        share = percent(rules.penetration, 0 if round(100 * rules.penetration, 6).is_integer() else 1)
        return _("{share} dealt before the shuffle").format(share=share)
    return _("shuffled every round") if rules.shuffle == "every-round" else _("every card a fresh draw")


def _takes(rules: Rules) -> str:
    takes = rules.dealer_blackjack_takes
    return _("Dealer blackjack takes {wins} to {stake}").format(wins=takes.numerator, stake=takes.denominator)


def _dealer_lines(rules: Rules) -> list[str]:
    lines = []
    if rules.hole_card != "face-down":
        lines.append(_("No hole card") if rules.hole_card == "none" else _("Both dealer cards face up"))
    if rules.blackjack == "player":
        lines.append(_("Your blackjack always wins"))
    if rules.dealer_blackjack_takes != 1 and rules.blackjack == "both":
        lines.append(_takes(rules))
    if rules.original_bets_only and rules.blackjack == "both":
        lines.append(_("Dealer blackjack takes only your first bet"))
    return lines


def _move_lines(rules: Rules) -> list[str]:
    if rules.hit_or_stand_only:
        return [_("Hit or stand only")]
    totals = rules.double_on.replace("-", "–")
    named = {"any": _("Double on any two cards"), "none": _("No doubling")}
    lines = [named.get(rules.double_on) or _("Double on {totals}").format(totals=totals)]
    if rules.max_hands == 1:
        lines.append(_("No splitting"))
    else:
        lines.append(_("Split to {count} hands").format(count=rules.max_hands))
        if rules.double_on != "none":
            allowed = rules.double_after_split
            lines.append(_("Double after a split") if allowed else _("No double after a split"))
        if rules.resplit_aces:
            lines.append(_("Resplit aces"))
        if rules.hit_split_aces:
            lines.append(_("Hit split aces"))
    return [*lines, _surrender(rules)]


def _surrender(rules: Rules) -> str:
    early = {"any": _("Early surrender"), "not-ace": _("Early surrender, but not against an ace")}
    return early.get(rules.early_surrender) or (_("Late surrender") if rules.surrender else _("No surrender"))
