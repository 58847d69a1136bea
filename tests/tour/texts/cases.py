"""A case for the text of each charm that works alone. A new or reworded text needs one."""

from fractions import Fraction
from functools import cache

from game.rules import CHIP, Outcome
from game.rules.tour.plan import VALUES
from tests.tour.playing import PLAN
from tests.tour.texts.says import (
    A_MINUTE_LESS,
    FACE_UP,
    FREE_DOUBLES,
    FREE_SPLITS,
    NO_DOUBLE,
    SPLIT_ACES,
    Says,
    about,
    always,
    halved,
    stops_on,
)

GROWS = " The first at each dealer makes that grow by {step}, up to {most}."


def ended(*outcomes):
    return lambda round_: [hand.ranks[-1] for hand in round_.hands if hand.outcome in outcomes]


def won(condition):
    return lambda round_: [hand.ranks[-1] for hand in round_.hands if hand.take and condition(hand)]


busts, losses = ended(Outcome.BUST), ended(Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER)


def rounds(_round):
    return [""]


def burn(card):
    return card, ""


def copy(card):
    return "", card


def grows(condition):
    return Says(condition, when=won(condition), once="dealer", stores=1)


def saver(when, spent_by=always, **more):
    return Says(spent_by, when=when, stores=1, spends=won(spent_by), **more)


def chance(hand):
    """The chance that its total beats a dealer who has peeked, with every card from the whole shoe."""
    up = VALUES.index(hand.up) + 1
    return _beaten(hand.total, hand.shoe, up, up == 1, {1: 10, 10: 1}.get(up, 0))


@cache
def _beaten(total, shoe, hard, ace, barred=0):
    dealer = hard + 10 * (ace and hard <= 11)
    if dealer >= 17:
        return dealer > 21 or dealer < total
    cards = {value: count for value, count in enumerate(shoe, 1) if value != barred}
    beaten = (count * _beaten(total, shoe, hard + value, ace or value == 1) for value, count in cards.items())
    return sum(beaten) / sum(cards.values())


CHARMS = {
    "Each 7 in a win takes {adds}.": Says(lambda w: w.count("7")),
    "A win with two or more 7s takes {times}.": Says(lambda w: w.count("7") >= 2),
    "Each 7 in a win takes {times}.": Says(lambda w: w.count("7")),
    "A win with three 7s takes {adds}.": Says(lambda w: w.count("7") >= 3),
    "Each ace in a win takes {adds}.": Says(lambda w: w.count("A")),
    "A soft win that is no blackjack takes {adds}.": Says(lambda w: w.soft and not w.blackjack),
    "A soft win with three or more cards takes {times}.": Says(lambda w: w.soft and w.cards >= 3),
    "A hard win with an ace takes {times}.": Says(lambda w: "A" in w.ranks and not w.soft),
    "A soft win takes {times}, but a win with no ace takes half.": Says(
        lambda w: w.soft, lambda w: "A" not in w.ranks
    ),
    "A win with four or more cards takes {adds}.": Says(lambda w: w.cards >= 4),
    "Each 2 or 3 in a win takes {adds}.": Says(lambda w: w.count("23")),
    "Five cards win at once, and such a win takes {adds}.": Says(
        lambda w: w.cards >= 5, changes={"five cards": Outcome.CHARLIE}
    ),
    "A win with no 10 or picture card takes {times}.": Says(lambda w: not w.count("TJQK")),
    "A win with five or more cards takes {times}.": Says(lambda w: w.cards >= 5),
    "Each 2, 3 or 4 in a win takes {times}, but a win with two cards takes half.": Says(
        lambda w: w.count("234"), lambda w: w.cards == 2
    ),
    "A doubled win takes {adds}.": Says(lambda w: w.doubled),
    "A doubled win on 19 or more takes {times}.": Says(lambda w: w.doubled and w.total >= 19),
    "A doubled win takes {times}, but any other takes half.": Says(
        lambda w: w.doubled, lambda w: not w.doubled
    ),
    "Each split hand that wins takes {adds}.": Says(lambda w: w.split),
    "Split aces may hit and double, and a split win with an ace takes {adds}.": Says(
        lambda w: w.split and "A" in w.ranks, changes=SPLIT_ACES
    ),
    "A split hand that wins on 20 or 21 takes {times}.": Says(lambda w: w.split and w.total >= 20),
    "You may split again, up to four hands. Each split hand that wins takes {times}.": Says(
        lambda w: w.split, changes={"most hands": 4, "most hands of aces": 4}
    ),
    "Each split hand that wins takes {times}, but you cannot double.": Says(
        lambda w: w.split, changes=NO_DOUBLE
    ),
    "A win on 12 to 16 takes {adds}.": Says(lambda w: 12 <= w.total <= 16),
    "A win by the dealer's bust takes {adds}.": Says(lambda w: w.dealer_bust),
    "A win on 12 or 13 takes {times}.": Says(lambda w: w.total in (12, 13)),
    "The dealer must draw to 18. A win by the dealer's bust takes {adds}.": Says(
        lambda w: w.dealer_bust, changes=stops_on(18)
    ),
    "Two cards take {times} when the dealer busts, but a win with more cards takes half.": Says(
        lambda w: w.cards == 2 and w.dealer_bust, lambda w: w.cards > 2
    ),
    "A win on 21 that is no blackjack takes {adds}.": Says(lambda w: w.total == 21 and not w.blackjack),
    "A win on 21 with three or more cards takes {times}.": Says(lambda w: w.total == 21 and w.cards >= 3),
    "You win ties, except against a blackjack.": Says(changes={"a tie": Outcome.WIN}),
    "A win on 21 takes {times}, but any other takes half.": Says(
        lambda w: w.total == 21, lambda w: w.total != 21
    ),
    "A mistake costs half as much multiplier, rounded up.": Says(changes={"mistake": halved}),
    "The bar charges about a third fewer chips.": Says(changes={"prices": about(2 / 3)}),
    "Every bank starts with the multiplier at ×15.": Says(changes={"first multiplier": 15}),
    "A Brilliant move raises the multiplier twice as far.": Says(
        changes={"Brilliant": lambda plain: [2 * rise for rise in plain]}
    ),
    "Each broken bank winds the clock back one more minute.": Says(
        changes={"rewind": lambda plain: plain + 1}
    ),
    "The highest bet, and the chips that you may take to a table, are half as high again.": Says(
        changes=dict.fromkeys(("highest bet", "buy-in"), lambda plain: plain * 1.5)
    ),
    "The dealer plays face up. A win by the dealer's bust takes {times}.": Says(
        lambda w: w.dealer_bust, changes=FACE_UP
    ),
    "Every win takes {times}, but each broken bank winds the clock back one minute less.": Says(
        always, changes=A_MINUTE_LESS
    ),
    "A blackjack pays 5:2, and beats the dealer's.": Says(
        changes={"a blackjack pays": 2.5, "two blackjacks": Outcome.BLACKJACK}
    ),
    "You may double after a hit, and such a win takes {times}.": Says(
        lambda w: w.doubled and w.cards > 3, changes={"may double late": True}
    ),
    "A win after a swap takes {adds}.": Says(lambda w: w.swapped),
    "A loss on 17 or 18 pushes, except against a blackjack.": Says(saves=lambda h: h.total in (17, 18)),
    "A loss by one point pushes, except against a blackjack.": Says(
        saves=lambda h: h.dealer - h.total == 1, changes={"a loss by one": Outcome.PUSH}
    ),
    "Your sleeve holds a 7 that is not from the shoe. A win with a 7 takes {adds}.": Says(
        lambda w: "7" in w.ranks, sleeve=lambda steps: "7", changes={"sleeve": "7"}
    ),
    "The house puts up your double on a hard 9, 10 or 11 of two cards.": Says(changes=FREE_DOUBLES),
    "The house puts up the new hand whenever you split.": Says(changes=FREE_SPLITS),
    "Before your first move you see the next card, but you cannot double.": Says(
        changes=NO_DOUBLE | {"next card shown": True}
    ),
    # These grow once at a dealer.
    "A win with a 7 takes {adds}." + GROWS: grows(lambda w: "7" in w.ranks),
    "A win with three or more cards takes {adds}." + GROWS: grows(lambda w: w.cards >= 3),
    "A doubled win takes {adds}." + GROWS: grows(lambda w: w.doubled),
    "A split hand that wins takes {adds}." + GROWS: grows(lambda w: w.split),
    "A win on 16 or less takes {adds}." + GROWS: grows(lambda w: w.total <= 16),
    "A win on 21 takes {adds}." + GROWS: grows(lambda w: w.total == 21),
    # These store something up.
    "A bust stores an ace for your next sleeve.": Says(
        when=busts, stores=1, spends=always, full=1, sleeve=lambda steps: "A" if steps else "9"
    ),
    "Each round stores {step} more, up to {most}. A doubled win takes it all.": saver(
        rounds, lambda w: w.doubled
    ),
    "Each bust stores {step}, up to {most}. Your next win takes it all.": saver(busts),
    "Each loss stores {step}, up to {most}. Your next win takes it all.": saver(losses),
    "Each push stores {step} more, up to {most}. Your next win takes it all.": saver(ended(Outcome.PUSH)),
    "Each swap stores {step}, up to {most}. A win without a swap takes it all.": saver(
        lambda r: r.swapped_out, lambda w: not w.swapped
    ),
    "Each close call that you get right stores {step}, up to {most}. Your next win takes it all.": saver(
        lambda r: [""] * r.close_calls
    ),
    "You may surrender for half the bet. "
    "Each time stores {step} more, up to {most}, for your next win.": saver(
        ended(Outcome.SURRENDER), changes={"may surrender": True}
    ),
    "A win takes {times}, and adds {step} to that, up to {most}. A loss knocks it down.": Says(
        always, when=won(always), stores=1, spends=losses
    ),
    "A win takes {most} at each new bank. Each round, {step} of that melts.": Says(
        always, when=rounds, stores=-1, refills=True
    ),
    "In every fourth round, a win takes {times}.": Says(
        always, when=lambda r: [""] * (r.steps < 3), stores=1, spends=lambda r: r.steps == 3, full=3
    ),
    "A win takes {times}. Each Brilliant move adds {step} to that, up to {most}.": Says(
        always, when=lambda r: [""] * r.brilliants, stores=1
    ),
    # These work on the shoe.
    "A win takes {step} for each 7 in your shoe. Each win with a 7 adds one more 7, up to nine.": Says(
        always,
        gauge=lambda run: run.build.shoe[6],
        when=won(lambda w: "7" in w.ranks),
        work=lambda card: ("", "7"),
    ),
    "Each bust burns your last card if the shoe allows, and adds {step} to all wins, up to {most}.": Says(
        always, when=busts, stores=1, work=burn
    ),
    "The first card left in your sleeve at each bank is copied if the shoe allows, "
    "and adds {step} to all wins, up to {most}.": Says(
        always, when=lambda r: r.kept, once="bank", stores=1, work=copy
    ),
    "The first card swapped out at each bank is burnt if the shoe allows, "
    "and adds {step} to all wins, up to {most}.": Says(
        always, when=lambda r: r.swapped_out, once="bank", stores=1, work=burn
    ),
    "A win takes {step} for each ace in your shoe. "
    "Your first loss at each dealer turns your last card into one, if the shoe allows.": Says(
        always, gauge=lambda run: run.build.shoe[0], when=losses, once="dealer", work=lambda card: (card, "A")
    ),
    "Each win by the dealer's bust copies their last card if the shoe allows, "
    "and adds {step} to such wins, up to {most}.": Says(
        lambda w: w.dealer_bust,
        when=lambda r: [r.dealer[-1] for hand in r.hands if hand.dealer_bust],
        stores=1,
        work=copy,
    ),
    "Each win with four or more cards turns a 10 into a 3 if the shoe allows, "
    "and adds {step} to all wins, up to {most}.": Says(
        always, when=won(lambda w: w.cards >= 4), stores=1, work=lambda card: ("T", "3")
    ),
    "At each dealer, your first win on 21 gilds all cards like its last.": Says(
        when=won(lambda w: w.total == 21), once="dealer", gilds=True
    ),
    # These deal in chips, minutes and slots.
    "Each broken bank pays you a tenth of your chips.": Says(
        when=lambda r: [""] * r.broke_bank, interest=Fraction(1, 10)
    ),
    "After each dealer it sells for more, by about the usual price of gilding then.": Says(
        when=lambda r: [""] * r.beat_dealer, gains_value=True
    ),
    "A win takes {step} for each 100 chips that you had before the bet, up to {most}.": Says(
        always, gauge=lambda run: run.chips // CHIP // 100
    ),
    "A win takes {step} more for each minute under 13 on the clock.": Says(
        always, gauge=lambda run: max(13 - run.minutes, 0)
    ),
    "A win takes {step} for each different family among your charms.": Says(
        always, gauge=lambda run: len({PLAN.charms[held.id].family for held in run.build.charms})
    ),
    "A win takes {step} more for each empty slot.": Says(
        always, gauge=lambda run: run.build.slots - len(run.build.charms)
    ),
    # These know the odds.
    "A win takes {step} for each point of the count, up to {most}. "
    "Since the shuffle, 2 to 6 count +1, and aces and 10s −1.": Says(
        always, gauge=lambda run: max(run.count, 0)
    ),
    "An unlikely win takes {adds} times the odds against its total beating the up card, up to 4 to 1.": Says(
        always, scale=lambda w: Fraction(round(2 * min(1 / chance(w) - 1, 4)), 2)
    ),
    "A loss pushes if its total beats the up card at least half of the time, "
    "except against a blackjack.": Says(saves=lambda h: chance(h) >= 0.5),
    "A win takes {times} if its total beats the up card at least two times in three.": Says(
        lambda w: chance(w) >= 0.66
    ),
}
