"""In every language, text fits its box, stays on the screen and keeps clear of other text."""

from dataclasses import replace
from functools import cache, partial
from itertools import islice, product
from types import SimpleNamespace

import pytest
from pygame import Surface

from game import words
from game.rules import CHIP, Move, Outcome
from game.rules.position import Verdict
from game.rules.side_bets import Combo
from game.rules.table import Ending
from game.rules.tour import Part, Scoring
from game.screens.tour import perks
from game.screens.tour.summary import RunSummary
from game.tables.catalogue import built_in
from game.view import fonts, furniture, layout, theme
from game.view.buttons import ButtonState
from game.view.canvas import Baked, Canvas
from game.view.tableau import Tag
from game.words import _, percent
from game.words.rule_names import combo_name, move_name
from tests.view.faults import faults
from tools import gallery, translations

pytestmark = [
    pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=["800x600", "1080p"]),
    pytest.mark.parametrize("language", words.LANGUAGES),
]
_SAID_ON_THE_RAIL = (
    "words/advice",
    "words/grading",
    "screens/tour/presenter",
    "states/player_turn",
    "rules/bets",
    "modes/draft",
)


@pytest.fixture(autouse=True)
def unpainted(monkeypatch, language):
    """Where text goes does not depend on any picture, and pictures are most of the cost."""
    if language == "zh" and not fonts.chinese():
        pytest.skip("this system has no Chinese font")
    monkeypatch.setattr(Canvas, "baked", lambda self, *_: Baked(self.display.picture(Surface((1, 1))), 0))
    for painter in ("backdrop", "put", "fill", "frame"):
        monkeypatch.setattr(Canvas, painter, lambda *_, **__: None)
    monkeypatch.setattr(Canvas, "plate", cover)


def cover(canvas, box, style, alpha=1):
    """A wide solid plate is meant to hide what lies wholly under it, as the demo's hides the moves."""
    if box.width > 600 and style.fill and style.opacity == alpha == 1:
        canvas.lettering = [piece for piece in canvas.lettering if not box.contains(piece.box)]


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
        if field in ("book", "best", "move", "rival"):
            return max(map(move_name, Move), key=len)
        if field in ("chips", "limit", "amount"):
            return words.number(1_000_000_000)
        return "21" if field in ("total", "dealer", "card") else percent(0.888, 1)


@pytest.fixture
def tour(window, language, size):
    game = window(language=language, size=size)
    game.click("tour")
    game.wait(3)
    return game


def test_every_stop_of_the_gallery(tmp_path, language, size):
    stops = gallery.visit(tmp_path, size, language)
    found = [f"{name}: {fault}" for name, game in stops for fault in faults(game)]
    assert not found, "\n".join(found)


def test_every_hint_lesson_refusal_and_perk_on_the_rail(tour):
    canvas, found = tour.stage.canvas, set()
    risk = "  ·  " + _("Bust if you hit: {chance}")
    lines = [_(text) for text in texts_of(*_SAID_ON_THE_RAIL, "words/rule_names", "states/betting")]
    lines += [_(text) + risk for text in texts_of("words/advice")]
    lines += [f"{_(perk.name)}: {_(perk.text)}" for perk in tour.game.run.plan.perks.values()]
    for line in lines:
        said = line.format_map(Widest())
        found |= faults(tour, lambda said=said: furniture.draw_message(canvas, said, theme.CYAN))
    assert not found, "\n".join(found)


def test_every_dealers_line_twist_and_warning(tour):
    hud, found = tour.context.hud, set()
    for floor in tour.game.run.floors:
        hud._floor = floor
        for hud._line in (line for lines in floor.lines.values() for line in lines):
            found |= faults(tour, hud.draw)
        for hud._warning in product([forfeit.text for forfeit in floor.showdown], (1, 2)):
            found |= faults(tour, hud.draw)
    assert not found, "\n".join(found)


def test_every_banner(tour):
    floors, effects, found = tour.game.run.floors, tour.context.effects, set()
    banners = [(_(floor.name), _(floor.twist)) for floor in floors]
    banners += [(_("The house takes a rule"), _(rule.text)) for floor in floors for rule in floor.showdown]
    banners += [(_("Jackpot"), f"{combo_name(combo)}  {words.number(10**6)}") for combo in Combo]
    for banner in [*banners, (_("Floor cleared"),), (_("Blackjack"),)]:
        effects.announce(*banner)
        found |= faults(tour, effects.draw)
    assert not found, "\n".join(found)


def test_every_perk_on_offer_and_held(tour):
    run, canvas, found = tour.game.run, tour.stage.canvas, set()
    tour.press("escape")
    for perk in run.plan.perks.values():
        tile = perks.button(perk, print, None)
        found |= faults(tour, lambda tile=tile: tile.paint(canvas, tile, ButtonState(glyph="1")))
        run.perks = [perk]
        found |= faults(tour)
    assert not found, "\n".join(found)


def test_every_label_in_the_longest_count_up(tour):
    plan, hud, found = tour.game.run.plan, tour.context.hud, set()
    bonuses = [*plan.bonuses, *(perk.bonus for perk in plan.perks.values() if perk.bonus)]
    for label in [plan.win_label, "Multiplier", "Points", *(bonus.label for bonus in bonuses)]:
        scoring = Scoring((Part(label, 8_888),) * 4, 20, (), 8_888_888)
        for _step in islice(hud.show.play(scoring, 1), 6):
            hud.show.update(1)
        found |= faults(tour, hud.draw_over)
    assert not found, "\n".join(found)


def test_every_word_of_the_coach(tour):
    found = set()
    for move, sound, aided in product(Move, (True, False), (True, False)):
        verdict = Verdict(move, move, 0.4321, sound, 0, 4321 * CHIP, aided)
        choice = SimpleNamespace(
            verdict=lambda v=verdict: v, position=SimpleNamespace(player="TA23", dealer="T6")
        )
        found |= faults(tour, partial(tour.table._draw_note, choice))
    assert not found, "\n".join(found)


def test_every_ending(tour):
    game, found = tour.game, set()
    for game.ending in Ending:
        found |= faults(tour, lambda: RunSummary(tour.context, game, print).draw())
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
    tableau, insurance = game.context.tableau, Tag(0, _("Insurance"), 0, -25 * CHIP)
    for pair, poker in product(list(Combo)[:3], list(Combo)[3:]):
        won = [Tag(0, combo_name(combo), 0, 500 * CHIP) for combo in (pair, poker)]
        tableau.tags = dict(enumerate([*won, insurance]))
        found |= faults(game, tableau.draw)
    assert not found, "\n".join(found)
