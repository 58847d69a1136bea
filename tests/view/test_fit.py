"""In every language, text fits its box, stays on the screen and keeps clear of other text."""

from dataclasses import replace
from functools import cache, partial
from itertools import product
from types import SimpleNamespace

import pytest

from game import words
from game.rules import CHIP, Move, Outcome
from game.rules.advice import Verdict
from game.rules.side_bets import Combo
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.judge import VerdictKind
from game.rules.tour.opponents import Opponent
from game.rules.tour.reason import Cause, Reason
from game.screens.tour.table.next_bank import NextBank
from game.screens.tour.table.spoils import Spoil, Spoils
from game.screens.tour.table.take import SIZES, Take
from game.states.presenter import Presenter
from game.tables.catalogue import built_in
from game.view.drawing import theme
from game.view.table import furniture, layout
from game.view.table.tableau import Tag
from game.view.widgets.buttons import Tip
from game.view.widgets.tips import draw_tip
from game.words import _, percent
from game.words.rule_names import combo_name, move_name
from game.words.tour import charm_text, prize_text, rule_text
from game.words.tour_verdicts import choice_name, reason_text, verdict_kind_name
from tests.view.faults import faults
from tests.view.unpainted import unpainted  # noqa: F401
from tools import gallery_stage, translations

pytestmark = [
    pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=["800x600", "1080p"]),
    pytest.mark.parametrize("language", words.LANGUAGES),
]
_SAID_ON_THE_RAIL = (
    "words/advice",
    "words/grading",
    "states/player_turn",
    "rules/bets",
    "modes/draft",
)


@cache
def texts_of(*modules):
    return [
        message.id
        for message in translations.messages(translations.read("de"))
        if any(file == f"game/{module}.py" for file, _line in message.locations for module in modules)
        and not message.pluralizable
    ]


class Widest(dict):
    """A generous value for any field of a text."""

    def __missing__(self, field):
        if field in ("book", "best", "move"):
            return max(map(move_name, Move), key=len)
        if field in ("chips", "limit", "amount"):
            return words.number(1_000_000_000)
        return "21" if field in ("total", "dealer") else percent(0.888, 1)


@pytest.fixture
def tour(window, language, size):
    game = window(language=language, size=size)
    gallery_stage.sit(game, gallery_stage.PLAIN_WIN)
    return game


def test_every_hint_lesson_and_refusal_on_the_rail(tour):
    canvas, found = tour.stage.canvas, set()
    risk = "  ·  " + _("Bust if you hit: {chance}")
    lines = [_(text) for text in texts_of(*_SAID_ON_THE_RAIL, "words/rule_names", "states/betting")]
    lines += [_(text) + risk for text in texts_of("words/advice")]
    for line in lines:
        said = line.format_map(Widest())
        found |= faults(tour, lambda said=said: furniture.draw_message(canvas, said, theme.CYAN))
    assert not found, "\n".join(found)


def test_every_dealers_line_and_rule(tour):
    hud, found = tour.context.hud, set()
    for dealer in tour.game.run.plan.dealers.values():
        for line in (line for lines in dealer.lines.values() for line in lines):
            hud.dealer.line = _(line)
            found |= faults(tour, hud.dealer.draw_bubble)
        for rule in dealer.rules:
            hud._opponent = Opponent(dealer.id, (rule,))
            hud._boss = hud._opponent if rule in dealer.banks[0] else None
            hud._rule = rule_text(tour.game.run.plan, hud._opponent)
            found |= faults(tour, hud.draw)
            scene = NextBank(replace(tour.game.run, opponent=hud._opponent))
            scene.shown_for = 1
            found |= faults(tour, partial(scene.draw, tour.stage.canvas, calm=True))
    assert not found, "\n".join(found)


def test_every_banner(tour):
    plan, effects, found = tour.game.run.plan, tour.context.effects, set()
    banners = [(_(each.name), _(rule.text)) for each in plan.dealers.values() for rule in each.rules.values()]
    banners += [(_("Feat: {name}").format(name=_(feat.name)), _(feat.text)) for feat in plan.feats.values()]
    banners += [(_("Jackpot"), f"{combo_name(combo)}  {words.number(10**6)}") for combo in Combo]
    for banner in [*banners, (_("Bank broken"),), (_("Blackjack"),)]:
        effects.announce(*banner)
        found |= faults(tour, effects.draw)
    assert not found, "\n".join(found)


def test_every_tip(tour):
    canvas, found = tour.stage.canvas, set()
    tips = [
        Tip(_(charm.name), charm_text(charm, Held(charm.id, 0, 1, level=3)))
        for charm in tour.game.run.plan.charms.values()
    ]
    tips += [button.tip for button in tour.state.buttons() if button.tip]
    tour.play("space")
    tips += [button.tip for button in tour.state.buttons() if button.tip]
    for tip in set(tips):
        found |= faults(tour, partial(draw_tip, canvas, tip, layout.DEALER))
    for button in tour.state.controls():
        found |= faults(tour, partial(tour.table._draw_tip, button.tip, button))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("cards", ["QS 9H AD TC KH", "QS 9H 7D TC AH", "JS 9H KD TC AH"])
def test_every_kind_of_swap_with_its_hint(tour, cards):
    gallery_stage.sit(tour, cards)
    tour.play("space")
    tour.press("t", "t")
    assert not faults(tour)


def test_every_size_of_win_and_every_prize(tour):
    run, canvas, found = tour.game.run, tour.stage.canvas, set()
    take = Take("", _("from the bank"))
    for size, amount in product(SIZES, (8, 88_888, 8_888_888_888)):
        take.show(words.number(amount), size)
        found |= faults(tour, partial(take.draw, canvas, calm=True))
    prizes = [Item(Kind.TRICK, trick) for trick in run.plan.tricks] + [
        Item(Kind.GILD, "T"),
        Item(Kind.MINUTES),
    ]
    for prize in prizes:
        spoils = Spoils(canvas, 5)
        spoils.add(Spoil("coin", _("The prize"), prize_text(run, prize)))
        found |= faults(tour, partial(spoils.draw, canvas, calm=True))
    assert not found, "\n".join(found)


def test_every_word_of_the_coach_and_the_judge(tour):
    plan, notes = tour.game.run.plan, set()
    for move, good in product(Move, (True, False)):
        verdict = Verdict(move, move, 0.4321, good, 0, 4321 * CHIP, False)
        choice = SimpleNamespace(
            verdict=lambda v=verdict: v,
            advice=SimpleNamespace(result=lambda: None),
            position=SimpleNamespace(
                player="TA23", dealer="T6", other="", moves=(), free_moves=(Move.DOUBLE, Move.SPLIT)
            ),
        )
        notes.add(Presenter.note(tour.context.presenter, choice))
    for text in texts_of("words/grading"):
        notes.add(furniture.Note("check", theme.MINT, _("Insurance"), _(text).format_map(Widest())))
    longest = max(plan.charms, key=lambda charm: len(_(plan.charms[charm].name)))
    swap = max((choice_name(Move.SWAP_FIRST, rank) for rank in "AJQK"), key=len)
    mistake = _("{move} was better, by {amount} on average.").format(move=swap, amount=words.number(4321))
    names = {Cause.CHARM: longest, Cause.SWAP: "A7", Cause.KEEP: "A7"}
    for cause in Cause:
        reason = reason_text(plan, Reason(cause, names.get(cause, "T")))
        notes.add(
            furniture.Note("book", theme.IVORY, verdict_kind_name(VerdictKind.BOOK), f"{mistake} {reason}")
        )
    found = {
        fault
        for note in notes
        for fault in faults(tour, partial(furniture.draw_note, tour.stage.canvas, note))
    }
    assert not found, "\n".join(found)


def test_every_table_in_the_chooser(window, language, size, monkeypatch):
    game, found = window(language=language, size=size), set()
    monkeypatch.setattr(game.navigator.analyst, "edge_percent", lambda _rules: -10.88)
    game.click("casino")
    for _table in built_in():
        game.press("down")
        found |= faults(game)
    assert not found, "\n".join(found)


def test_every_outcome_among_twelve_hands(window, language, size):
    game, found = window(language=language, size=size, table="strip", cards="TS 9H KD 8C"), set()
    game.play("space")
    tableau = game.context.tableau
    tableau.hands = [replace(tableau.hands[0], seat_x=layout.seat_x(n // 4, 3)) for n in range(12)]
    tableau.arrange()
    for outcome in Outcome:
        for hand in tableau.hands:
            hand.outcome, hand.net = outcome, -500 * CHIP
        found |= faults(game, tableau.draw)
    assert not found, "\n".join(found)


def test_every_side_bet_result(window, language, size):
    game, found = window(language=language, size=size, table="strip"), set()
    tableau, insurance = game.context.tableau, Tag(0, _("Insurance"), 0, net=-25 * CHIP)
    for pair, poker in product(list(Combo)[:3], list(Combo)[3:]):
        for net in None, 500 * CHIP:
            won = {(0, combo): Tag(0, combo_name(combo), 0, True, net) for combo in (pair, poker)}
            tableau.tags = won | {(0, "insurance"): insurance}
            found |= faults(game, tableau.draw)
    assert not found, "\n".join(found)
