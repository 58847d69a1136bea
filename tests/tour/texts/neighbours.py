"""A case for the text of each charm that works on others. Each is a test, and is given the charm's id."""

from fractions import Fraction

from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from tests.tour.effects import played
from tests.tour.playing import PLAN, holding
from tests.tour.texts.cases import CHARMS
from tests.tour.texts.evening import Evening
from tests.tour.texts.says import Amounts, Says, always, amounts_of, assert_takes, never, run_with

NEIGHBOURS = {}
SOME = "lucky-seven", "swan", "scissors", "slot-lever"  # They add, multiply, halve, and speak of splits.
IDLE = "monocle"


def case(text):
    return lambda test: NEIGHBOURS.setdefault(text, test)


def says_of(name):
    return CHARMS[PLAN.charms[name].text]


def part(name, level=1):
    return says_of(name), amounts_of(name, Held(name, 0, level=level))


def assert_row(charms, *parts):
    assert_takes(run_with(holding(*charms)), *parts)


def seeing(disguised, name):
    says, amounts = part(name)
    return Says(lambda w: says.pays(disguised(w)), lambda w: says.halves(disguised(w))), amounts


def assert_disguise(name, disguised, *others):
    for other in others:
        assert_row([name, IDLE, other], seeing(disguised, other))
    assert_row([others[0], name], part(others[0]))


def assert_evenings(name, others, on_the_left=True, **changes):
    for other in others:
        charms = (other, name) if on_the_left else (name, other)
        Evening(other, says_of(other), holding(*charms), **changes).play()


@case("It does to a win whatever the charm on its right does, good or bad.")
def copies_its_right(name):
    for other in SOME:
        assert_row(["statue", name, other, "dice"], part("statue"), part(other), part(other), part("dice"))


@case("It does to a win whatever your first charm does, good or bad.")
def copies_the_first(name):
    for other in SOME:
        assert_row([other, "statue", name, "dice"], part(other), part("statue"), part(other), part("dice"))
    assert_row([name, "statue"], part("statue"))


@case("Your gilding counts a second time.")
def copies_gilding(name):
    gilding = Says(lambda w: w.count("7")), Amounts(PLAN.work["gild"].of("7"))
    assert_takes(run_with(holding("cherries", name).gilded("7")), gilding, part("cherries"), gilding)


@case("A win takes ×1.2 each time that a charm on its left raises it.")
def follows(name):
    for other in SOME:
        says, amounts = part(other)
        each_time = Says(says.pays), amounts._replace(first=Fraction(1, 5), multiplies=True)
        assert_row([other, IDLE, name, "statue"], part(other), each_time, part("statue"))


@case("Every win takes a third of what the charm on its right offers, whatever the hand.")
def loosens(name):
    for other in SOME:
        third = Says(always), amounts_of(other).times(Fraction(1, 3))._replace(halved_by_split=True)
        assert_row([name, other, "statue"], third, part(other), part("statue"))


@case("Both of its neighbours count a level higher, if they have levels.")
def raises(name):
    assert_row(
        ["dice", "statue", name, "swan", "pearls"],
        part("dice"),
        part("statue", 2),
        part("swan", 2),
        part("pearls"),
    )
    assert_row([name, "looking-glass", "statue"], part("statue"), part("statue"))


@case("Nothing halves a win: no charm, and no rule.")
def shields(name):
    says, amounts = part("swan")
    for charms in (name, "swan"), ("swan", name):
        assert_takes(run_with(holding(*charms), "heron", "long"), (says._replace(halves=never), amounts))


@case("The charms on its right count one more card in a win.")
def lengthens(name):
    others = "pearls", "centipede", "hammock", "accordion", "birthday-cake"
    assert_disguise(name, lambda w: w._replace(cards=w.cards + 1), *others)


@case("The charms on its right count the 6s and 8s of a win as 7s too.")
def adds_sevens(name):
    others = "lucky-seven", "cherries", "jackpot-bell", "statue"
    assert_disguise(name, lambda w: w._replace(ranks=w.ranks + "7" * w.count("68")), *others)


@case("The charms on its right count a win on 20 as 21.")
def rounds_up(name):
    others = "bullseye", "crown", "fan", "boxing-glove", "statue"
    assert_disguise(name, lambda w: w._replace(total=w.total + (w.total == 20)), *others)


@case("The charms on its right count a win after a swap as doubled.")
def doubles(name):
    assert_disguise(name, lambda w: w._replace(doubled=w.doubled or w.swapped), "dice", "dynamite", "wand")


@case("The charm on its left never loses what it has stored.")
def locks(name):
    assert_evenings(name, ["piggy-bank", "house-of-cards", "cufflinks", "cuckoo-clock"], locked=True)
    assert_evenings(name, ["piggy-bank"], on_the_left=False)


@case("The charm on its left does twice whatever it does after a round.")
def echoes(name):
    assert_evenings(
        name, ["horseshoe", "blowtorch", "rain-barrel", "midas-touch", "safe", "vintage-wine"], repeats=2
    )
    assert_evenings(name, ["rain-barrel"], on_the_left=False)


@case("When a bank breaks, each of its neighbours stores once.")
def feeds(name):
    for on_the_left in True, False:
        assert_evenings(name, ["rain-barrel", "horseshoe", "rainbow"], on_the_left, fed=1)
    Evening("horseshoe", says_of("horseshoe"), holding(name, IDLE, "horseshoe")).play()


@case(
    "When you beat a dealer it eats the charm on its right, if that has levels, "
    "and keeps what it does to a win. It has room for two."
)
def eats(name):
    def after_banks(count, *charms):
        build = Build(charms=tuple(Held(each, 50, level=1 + (each == "swan")) for each in charms))
        for bank in range(count):
            run = run_with(build, rule=("", ""), phase=bank % 2, bank=1)
            run.book(played(run, "TT/T8//"), [])
            build = run.build
        return build, [held.id for held in build.charms]

    assert after_banks(1, name, "statue")[1] == [name, "statue"]
    assert after_banks(2, "statue", name, IDLE, "dice")[1] == ["statue", name, IDLE, "dice"]
    build, left = after_banks(6, name, "statue", "swan", "dice")
    assert left == [name, "dice"]
    assert_takes(run_with(build), part("statue"), part("swan", 2), part("dice"))
