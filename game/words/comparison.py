"""Why one move beats another. Each sentence claims only what the figures show."""

from game.rules import Move, Position
from game.rules.advice import Advice
from game.rules.hand import Hand
from game.words import N_, _, percent
from game.words.rule_names import ranks_text

TIE = 1e-9  # values that are closer than this are equal
_WEAK_DEALER = 0.35  # a chance of busting that is worth pointing out
_DOING = {  # a move as the subject or the object of a sentence
    Move.HIT: N_("hitting"),
    Move.STAND: N_("standing"),
    Move.DOUBLE: N_("doubling"),
    Move.SPLIT: N_("splitting"),
    Move.SURRENDER: N_("giving up"),
    Move.INSURE: N_("insuring"),
    Move.DECLINE: N_("declining"),
    Move.SWITCH: N_("switching"),
    Move.KEEP: N_("keeping"),
}


def _apart(one: float, other: float, places: int) -> tuple[str, str]:
    """Format two shares as percentages, with enough decimal places to tell them apart, up to three."""
    while places < 3 and percent(one, places) == percent(other, places):
        places += 1
    return percent(one, places), percent(other, places)


def _two_hands(one: str, other: str) -> str:
    return _("{one} and {other}").format(one=ranks_text(one), other=ranks_text(other))


class Comparison:
    """Explains why `move` is worth at least as much as `rival`. A method with no reason returns ""."""

    def __init__(self, position: Position, advice: Advice, move: Move, rival: Move) -> None:
        self.position, self.rules, self.advice = position, position.rules, advice
        self.move, self.rival = move, rival
        self.value, self.rival_value = advice.values[move], advice.values[rival]
        self.hand = Hand.of_ranks(position.player, self.rules)
        self.dealer = Hand.of_ranks(position.dealer, self.rules)
        self.dealer_is_done = not self.rules.dealer_draws(self.dealer.total, self.dealer.soft)
        most_lost = position.most_lost
        self.loss_is_capped = most_lost is not None and most_lost < self.rules.dealer_blackjack_takes
        # With no peek, a blackjack can still come after the player has raised the stake.
        peeked = self.rules.peeks(self.rules.value(position.dealer[0]))
        self.blackjack_may_come = not peeked and self.rules.blackjack == "both" and self.dealer.total >= 10

    def text(self) -> str:
        advice = self.advice
        value, rival_value = _apart(self.value, self.rival_value, 0)
        one, other = self.position.player, self.position.other
        playing = self.rival if self.move is Move.SURRENDER else self.move
        said = (
            self._reason() or _("On average {move} is worth {value} of your bet, and {rival} {other}.")
        ).format(
            move=self._doing(self.move),
            rival=self._doing(self.rival),
            value=value,
            other=rival_value,
            kept=_two_hands(one, other),
            switched=_two_hands(one[:1] + other[1:], other[:1] + one[1:]),
            total=self.hand.total,
            dealer=self.dealer.total,
            card=self.rules.value(self.position.player[0]),
            loss=_apart(-advice.values[playing], 0.5, 1)[0],
            playing=self._doing(playing),
            risk=percent(advice.bust_chance),
            safe=percent(1 - advice.bust_chance),
            busts=percent(advice.dealer_bust_chance),
            blackjack=percent((2 * advice.values.get(Move.INSURE, 0) + 1) / 3, 1),
        )
        return said[0].upper() + said[1:]

    def _doing(self, move: Move) -> str:
        return _("a rescue") if move is Move.SURRENDER and self.position.doubles else _(_DOING[move])

    def _reason(self) -> str:
        moves = {self.move, self.rival}
        if self.value - self.rival_value < TIE:
            return _("{move} and {rival} are worth the same here.")
        if Move.INSURE in moves:
            return self._insurance()
        if Move.SWITCH in moves:
            return self._switch()
        if Move.SURRENDER in moves:
            return self._rescue() if self.position.doubles else self._surrender()
        if self._has_unusual_stake():
            return self._free_stake()
        if reason := self._certain_stand() or self._house_rule():
            return reason
        if Move.SPLIT in moves:
            return self._split() if self.move is Move.SPLIT else self._no_split()
        if Move.DOUBLE in moves:
            return self._double() if self.move is Move.DOUBLE else self._no_double()
        return self._hit() if self.move is Move.HIT else self._stand()

    def _switch(self) -> str:
        if self.move is Move.SWITCH:
            return _("A switch makes {switched}, which are worth more here than {kept}.")
        return _("A switch makes {switched}, which are worth less here than {kept}.")

    def _insurance(self) -> str:
        if self.loss_is_capped:
            return ""  # it does not pay its full 2 to 1 to a player who could not pay the loss
        if self.move is Move.INSURE:
            return _("The chance of a dealer's blackjack is {blackjack}, enough for a bet at 2 to 1.")
        return _("Insurance needs a blackjack one time in three, and the chance is only {blackjack}.")

    def _surrender(self) -> str:
        if self.move is Move.SURRENDER:
            return _("Playing on loses {loss} of your bet by {rival}; giving up loses only half.")
        if self.value < 0:
            return _("{move} loses {loss} of your bet on average, less than the half that giving up costs.")
        return _("Your hand does not lose on average, so there is no reason to give up half your bet.")

    def _rescue(self) -> str:
        if self.move is Move.SURRENDER or self.value < 0:
            return _("{playing} loses {loss} of the doubled stake on average, and a rescue loses half.")
        return _("Your hand does not lose on average, so it needs no rescue.")

    def _has_unusual_stake(self) -> bool:
        """Tell whether a stake is free, or a double is not the last move. The usual reasons fail then."""
        doubles_on = Move.DOUBLE in (self.move, self.rival) and self.rules.plays_on_after_double
        free = any(self.hand.is_free(move, self.rules) for move in (self.move, self.rival))
        return self.position.free or doubles_on or free

    def _free_stake(self) -> str:
        if self.hand.is_free(self.move, self.rules):
            return _(
                "The house puts up the stake, so {move} is worth {value} of your bet, and {rival} {other}."
            )
        if self.position.free:
            return _("A free hand can only win: {move} is worth {value} of a bet, and {rival} {other}.")
        return ""

    def _certain_stand(self) -> str:
        if self.move is not Move.STAND or not self.dealer_is_done:
            return ""
        if self.value == 0:
            return _("Standing on {total} is a certain push, and {rival} loses on average.")
        if self.value < 0:
            return ""
        if self.rival is not Move.HIT:
            return _("Your {total} has already won, and {rival} would win less on average.")
        if self.dealer.total > 21:
            return _("The dealer is already bust, so standing wins.")
        if self.dealer.total == self.hand.total:
            return _("The dealer must stand on {dealer} and you win ties, so your {total} has already won.")
        return _("The dealer must stand on {dealer}, so your {total} has already won.")

    def _house_rule(self) -> str:
        """Give a special rule as the reason. The rest assume that wins pay alike and a loss is one stake."""
        if self.loss_is_capped and self.move is not self.advice.book:
            return _("A dealer's blackjack cannot take more than you have, and {move} then beats {rival}.")
        if self.rules.pays and not self._drawing_is_plain():
            return _(
                "With bonuses counted, {move} is worth {value} of your bet on average, and {rival} {other}."
            )
        raises = self.move in (Move.DOUBLE, Move.SPLIT)
        if self.rules.original_bets_only and self.blackjack_may_come and raises:
            return _("A dealer's blackjack takes only your first bet, and {move} then beats {rival}.")
        return ""

    def _drawing_is_plain(self) -> bool:
        """Tell whether hitting beats standing for a reason that no bonus can change."""
        unbustable = not self.advice.bust_chance and not self.hand.soft
        beaten = self.dealer_is_done and self.rival_value < 0
        return (self.move, self.rival) == (Move.HIT, Move.STAND) and (unbustable or beaten)

    def _split(self) -> str:
        if self.hand.soft:
            return _("Two hands that each start with an ace do better than {rival} on a soft {total}.")
        if self.value < 0:
            return _("You are behind either way, but two hands lose less than {rival} on {total}.")
        if self.rival_value < 0:
            return _("{rival} on {total} loses on average; splitting makes two hands that do not.")
        return _("Two hands, each with its own bet, win more than {rival} on {total}.")

    def _no_split(self) -> str:
        if self.hand.soft and self.blackjack_may_come and not self.rules.original_bets_only:
            return _("The dealer may yet have blackjack, which would take both bets of a split.")
        if self.hand.soft:
            return ""
        if self.value < 0:
            return _("Splitting puts a second bet on a losing start, so {move} on {total} loses less.")
        if self.rival_value < 0:
            return _("Splitting makes two hands that lose on average; {move} on {total} does not.")
        return _("{move} on {total} wins more than splitting it into two hands that start from {card}.")

    def _double(self) -> str:
        if self.value <= 0:
            return ""
        if self.rival is Move.STAND and self.advice.bust_chance:
            return _("One card busts you {risk} of the time, yet twice the bet on it beats standing.")
        if self.rival is Move.STAND:
            return _("One card cannot bust you and wins on average, so twice the bet beats standing.")
        if self.advice.dealer_bust_chance >= _WEAK_DEALER:
            return _("The dealer busts {busts} of the time, so one card at twice the bet beats hitting.")
        return _("One card on {total} makes you the favourite, so twice the bet beats hitting.")

    def _no_double(self) -> str:
        if self.blackjack_may_come and not self.rules.original_bets_only and self.hand.total in (10, 11):
            return _("The dealer may yet have blackjack, which would take a doubled bet too.")
        if self.dealer_is_done and self.advice.values.get(Move.STAND, 0) < self.rival_value < 0:
            return _("Against the dealer's {dealer} you need a card, but the odds are too poor to double.")
        if self.rival_value < 0:
            return _("Doubling gets one card only, and loses on average here, so {move} is better.")
        if self.move is Move.HIT:
            return _("Doubling stops at one card; being free to hit again is worth more than the extra bet.")
        return _("Your {total} wins more as it is than with one more card at twice the bet.")

    def _hit(self) -> str:
        rules, hand, dealer = self.rules, self.hand, self.dealer
        if len(hand.cards) + 1 == rules.charlie:
            return _("One more card wins outright unless it busts you, and {safe} of them are safe.")
        if self.dealer_is_done and self.rival_value == 0:
            return _("Standing on {total} is only a push, and drawing wins on average.")
        if self.dealer_is_done and self.rival_value < 0 and dealer.total == hand.total:
            return _("The dealer stands on {dealer} and wins ties, so your {total} loses unless you draw.")
        if self.dealer_is_done and self.rival_value < 0:
            return _("The dealer stands on {dealer}, so your {total} loses unless you draw.")
        if hand.soft:
            return _("A card cannot bust your soft {total}, and drawing does better than standing on it.")
        if not self.advice.bust_chance:
            return _("No card can bust your {total}, so drawing beats standing.")
        if hand.total < rules.dealer_stands_on and not self.dealer_is_done:
            return _("Standing wins only if the dealer busts ({busts}), so a card is worth the {risk} risk.")
        if self.rival_value < 0:
            return _("Standing on {total} loses so often here that a card is worth the {risk} risk.")
        return ""

    def _stand(self) -> str:
        if not self.advice.bust_chance:
            return _("Another card cannot bust your {total}, but on average it does more harm than good.")
        if self.hand.total < self.rules.dealer_stands_on:
            return _("A card busts you {risk} of the time, so wait: the dealer busts {busts} of the time.")
        if self.value > 0:
            return _("Your {total} wins more often than it loses, and a card busts it {risk} of the time.")
        return _("Your {total} is not the favourite, but a card would bust it {risk} of the time.")
