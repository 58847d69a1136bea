"""What the Tour's judge says, in the window and in `text`."""

from game.rules import Move, Rules
from game.rules.hand import SWAPS, Hand
from game.rules.tour.judge import ORDINARY, ChangedHand, TourAdvice, TourVerdict, VerdictKind
from game.rules.tour.plan import Plan
from game.rules.tour.reason import Cause, Reason
from game.words import N_, _, listed, number, percent
from game.words.rule_names import free_name, move_name
from game.words.tour import cards_name, rank_name, whole_chips

_NAMES = {
    VerdictKind.BRILLIANT: N_("Brilliant"),
    VerdictKind.GOOD: N_("Good move"),
    VerdictKind.BOOK: N_("Right by the book, wrong here"),
    VerdictKind.MISTAKE: N_("Mistake"),
}
_REASONS = {
    Cause.CHARM: N_("{charm} makes the difference."),
    Cause.GILDING: N_("Your gilded {cards} make the difference."),
    Cause.DEALER: N_("The dealer's rule makes the difference."),
    Cause.HOUSE: N_("Your guest's rule, or the run's, makes the difference."),
    Cause.MANY: N_("Many {cards} are left in the shoe."),
    Cause.FEW: N_("Few {cards} are left in the shoe."),
    Cause.TRICK: N_("The card that you have seen makes the difference."),
    Cause.BANK: N_("Only breaking the bank counts now."),
    Cause.SWAP: N_("It makes {hand}, the best hand against this dealer."),
    Cause.KEEP: N_("Your own {hand} plays better against this dealer."),
    Cause.SURRENDER: N_("Playing on loses more than half the bet."),
    Cause.NO_SURRENDER: N_("This hand is too good to give up."),
    Cause.DOUBLE: N_("One more card makes you the favourite, so a second bet pays."),
    Cause.NO_DOUBLE: N_("A double risks a second bet, and allows only one card."),
    Cause.SPLIT: N_("These cards play better as two hands."),
    Cause.NO_SPLIT: N_("These cards play better together."),
    Cause.BUSTS: N_("A hit busts {chance} of the time."),
    Cause.SPOILS: N_("Another card is more likely to spoil this hand than to help it."),
    Cause.TOO_LOW: N_("Standing wins only {chance} of the time."),
}


def what_the_judge_counts() -> str:
    return _(
        "The judge counts what a win takes before the multiplier, less the chips that a loss costs, "
        "and forgives a move that is right for breaking the bank."
    )


def verdict_kind_name(kind: VerdictKind) -> str:
    return _(_NAMES[kind])


def verdict_name(verdict: TourVerdict) -> str:
    if verdict.free:
        return _("Mistake: this one is free")
    return _("Close call") if verdict.close_call else verdict_kind_name(verdict.kind)


def hand_name(ranks: str, rules: Rules = ORDINARY, *, split: bool = False) -> str:
    """Name a hand by its total, as in `soft 18`. A split hand is never a blackjack."""
    hand = Hand.of_ranks(ranks, rules)
    if hand.total == 21 and len(ranks) == 2 and not split:
        return _("blackjack")
    return _("soft {total}").format(total=hand.total) if hand.soft else number(hand.total)


def choice_name(move: Move, ranks: str, rules: Rules | None = None) -> str:
    """Name a move of the hand with these ranks: a swap by the card given up, and a free one as free."""
    if rules and Hand.of_ranks(ranks, rules).is_free(move, rules):
        return free_name(move)
    if move not in SWAPS:
        return move_name(move)
    return _("Swap the {card}").format(card=rank_name(ranks[SWAPS.index(move)]))


def tour_verdict_text(
    verdict: TourVerdict, advice: TourAdvice, reason: str = "", rules: Rules | None = None
) -> str:
    """Word how a move compares, and why, for the window and `text`. It is empty for a Good move."""
    if verdict.kind is VerdictKind.GOOD:
        return ""
    ranks = verdict.showing.ranks
    best, book = choice_name(verdict.best, ranks, rules), choice_name(verdict.book, ranks)
    if verdict.kind is VerdictKind.BRILLIANT:
        text = _("The book says: {move}.").format(move=book)
    elif advice.for_bank:
        text = _("{move} had a {best} chance to break the bank, against {yours}.").format(
            move=best, best=percent(advice.values[verdict.best]), yours=percent(advice.values[verdict.move])
        )
    else:
        text = better_move_text(best, verdict.cost)
    return f"{text} {reason}".strip()


def better_move_text(name: str, loss: int) -> str:
    """Name the better move and what missing it cost. A lost chance to break the bank has no cost."""
    text = _("{move} was better, by {amount} on average.") if loss else _("{move} was better.")
    return text.format(move=name, amount=number(whole_chips(loss)))


def reason_text(plan: Plan, reason: Reason, *, split: bool = False) -> str:
    charm = _(plan.charms[reason.name].name) if reason.cause is Cause.CHARM else ""
    hand = hand_name(reason.name, split=split) if reason.cause in (Cause.SWAP, Cause.KEEP) else ""
    fields = {
        "charm": charm,
        "hand": hand,
        "cards": cards_name(reason.name),
        "chance": percent(reason.chance),
    }
    return _(_REASONS[reason.cause]).format(**fields)


def changed_hand_text(hand: ChangedHand) -> str:
    cards = {name: listed(map(rank_name, getattr(hand, name))) for name in ("player", "dealer", "sleeve")}
    moves = {"before": choice_name(hand.before, hand.player), "after": choice_name(hand.after, hand.player)}
    if hand.sleeve:
        text = _(
            "With {player} against {dealer}, and {sleeve} up your sleeve, "
            "the right move was {before}. Now it is {after}."
        )
    else:
        text = _("With {player} against {dealer}, the right move was {before}. Now it is {after}.")
    return text.format(**cards, **moves)
