"""What the coach says. Each sentence claims only what the figures behind it show."""

from game.rules import CHIP, Card, Move, Position, Rules
from game.rules.hand import Hand
from game.rules.position import Advice, Verdict
from game.words import _, chips, ngettext, percent
from game.words.rule_names import move_name

_WEAK_DEALER = 0.35  # a chance of busting that is worth pointing out


def why(position: Position, advice: Advice) -> str:
    """One sentence on why the best move is best."""
    hand, dealer = _hand(position.rules, position.player), _hand(position.rules, position.dealer)
    best = advice.best
    rival = max((value for move, value in advice.values.items() if move != best), default=0.0)
    insurance = advice.values.get(Move.INSURE)
    if insurance is not None:
        sentence = _why_insurance(best)
    elif advice.values[best] > advice.values[advice.book] + 1e-9:
        sentence = _("The chart says {book}, but for these cards and this shoe {best} is worth more.")
    elif best is Move.SURRENDER:
        sentence = _("Playing on loses {loss} of your bet on average; giving up loses only half.")
    elif position.rules.pays and len(advice.values) > 1:  # the reasons below take every win to pay alike
        sentence = _("With this table's bonuses counted, {best} is worth the most on average.")
    elif _stake_is_sheltered(position, dealer, best):
        sentence = _("A dealer's blackjack takes only your first bet. With that counted, {best} is best.")
    elif best is Move.DOUBLE:
        sentence = _why_double(advice)
    elif best is Move.SPLIT:
        sentence = _why_split(advice.values[best], rival)
    elif best is Move.HIT:
        sentence = _why_hit(position.rules, hand, dealer, advice)
    else:
        sentence = _why_stand(position, hand, dealer, advice)
    return sentence.format(
        total=hand.total,
        dealer=dealer.total,
        book=move_name(advice.book),
        best=move_name(best),
        loss=percent(-rival, 1),
        risk=percent(advice.bust_chance),
        safe=percent(1 - advice.bust_chance),
        busts=percent(advice.dealer_bust_chance),
        blackjack=percent((2 * (insurance or 0) + 1) / 3, 1),
    )


def mistake_text(verdict: Verdict) -> str:
    """The better move, and what missing it cost."""
    cost = round(verdict.cost * verdict.stake)
    return ngettext(
        "{move} was better, by {chips} chip on average.",
        "{move} was better, by {chips} chips on average.",
        1 if cost == CHIP else 2,  # a fraction is plural
    ).format(move=move_name(verdict.best), chips=chips(cost))


def _hand(rules: Rules, ranks: str) -> Hand:
    hand = Hand()
    for rank in ranks:
        hand.add(Card(rank + "S"), rules)
    return hand


def _stands(rules: Rules, dealer: Hand) -> bool:
    """Whether the dealer's final total is already on the table."""
    return dealer.total <= 21 and not rules.dealer_draws(dealer.total, dealer.soft)


def _stake_is_sheltered(position: Position, dealer: Hand, best: Move) -> bool:
    """Whether `original_bets_only` bears on the values, which then say little of who is the favourite."""
    rules = position.rules
    raised = best in (Move.DOUBLE, Move.SPLIT) or (best is Move.STAND and position.hands > 1)
    return rules.original_bets_only and rules.blackjack == "both" and dealer.total >= 10 and raised


def _why_insurance(best: Move) -> str:
    if best is Move.INSURE:
        return _("The chance of a dealer's blackjack is {blackjack}, enough for a bet at 2 to 1.")
    return _("Insurance needs a blackjack one time in three, and the chance is only {blackjack}.")


def _why_double(advice: Advice) -> str:
    if advice.dealer_bust_chance >= _WEAK_DEALER:
        return _("The dealer busts {busts} of the time, so one card is enough to back with more chips.")
    return _("One card on {total} makes you the favourite, so it pays to raise the stake.")


def _why_split(value: float, rival: float) -> str:
    if value <= 0:
        return _("You are behind either way, but two fresh hands lose less than one {total}.")
    if rival < 0:
        return _("Splitting turns a losing {total} into two hands that win on average.")
    return _("Two hands, each with its own bet, win more here than one {total}.")


def _why_hit(rules: Rules, hand: Hand, dealer: Hand, advice: Advice) -> str:
    if len(hand.cards) + 1 == rules.charlie:
        return _("One more card wins outright unless it busts you, and {safe} of them are safe.")
    if _stands(rules, dealer) and dealer.total > hand.total:
        return _("The dealer stands on {dealer}, so your {total} loses unless you draw.")
    if _stands(rules, dealer) and dealer.total == hand.total and rules.ties == "dealer":
        return _("The dealer stands on {dealer} and wins ties, so your {total} loses unless you draw.")
    if hand.soft:
        return _("Your ace can count as one, so a card cannot bust your soft {total} and may improve it.")
    if not advice.bust_chance:
        return _("No card can bust your {total}, so there is nothing to lose by drawing.")
    if hand.total < 17:
        return _("Standing wins only if the dealer busts ({busts}), so a card is worth the {risk} risk.")
    return _("Your {total} loses so often here that a card is worth the {risk} risk.")


def _why_stand(position: Position, hand: Hand, dealer: Hand, advice: Advice) -> str:
    if dealer.total > 21:
        return _("The dealer is already bust, so standing wins.")
    if _stands(position.rules, dealer) and hand.total > dealer.total:
        return _("The dealer must stand on {dealer}, so your {total} has already won.")
    if _stands(position.rules, dealer) and hand.total == dealer.total and position.rules.ties == "player":
        return _("The dealer must stand on {dealer} and you win ties, so your {total} has already won.")
    if len(advice.values) == 1:
        return _("This hand takes no more cards.")
    if Move.HIT not in advice.values:
        return _("Splitting again would put another bet on a losing hand.")
    if not advice.bust_chance:
        return _("Another card would do your {total} no good on average.")
    if hand.total < 17:
        return _("A card busts you {risk} of the time, so wait: the dealer busts {busts} of the time.")
    if advice.values[Move.STAND] > 0:
        return _("Your {total} wins more often than it loses, and a card busts it {risk} of the time.")
    return _("Your {total} is not the favourite, but a card would bust it {risk} of the time.")
