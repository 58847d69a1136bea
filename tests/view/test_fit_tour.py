"""Every text of the Tour's files fits its box in the scenes away from the table, in every language."""

from dataclasses import replace
from functools import partial
from itertools import product

import pytest

from game import words
from game.modes.tour import load_plan
from game.rules import Move
from game.rules.table_rules import Ending
from game.rules.tour import opponents
from game.rules.tour.bar import Bar
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.journal import Purchase
from game.rules.tour.judge import ChangedHand
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import MOST_SLOTS
from game.screens.tour.bar.changed_hand import changed_hand_mat
from game.screens.tour.feats import feat_note
from game.screens.tour.notes import Note, Thing, draw_note
from game.screens.tour.results import endings
from game.screens.tour.results.summary import RunSummary
from game.view.drawing.containers import pad
from game.view.widgets.buttons import ButtonState
from game.words import _
from tests.view.faults import faults
from tests.view.unpainted import unpainted  # noqa: F401
from tools.gallery_tour import built, ended, resume, run_after

pytestmark = pytest.mark.parametrize("language", words.LANGUAGES)
PLAN = load_plan()
CHARMS = [Item(Kind.CHARM, charm) for charm in PLAN.charms]
TRICKS = [Item(Kind.TRICK, trick) for trick in PLAN.tricks]
WORK = [Item(kind, value) for kind in (Kind.ADD, Kind.BURN, Kind.GILD) for value in "AT7"]
WORK += [Item(Kind.TURN, "T", "A"), Item(Kind.TURN, "A", "T")]
OPPONENTS = [Opponent(each.id, rules) for each in PLAN.dealers.values() for rules in product(*each.banks)]


@pytest.fixture
def game(window, language, monkeypatch):
    monkeypatch.setattr("game.modes.tour.game.Tour.edge", 12.34)
    return window(language=language)


def longest_name():
    return max(CHARMS, key=lambda item: len(_(PLAN.charms[item.name].name)))


def note_faults(game, note, box):
    return faults(game, partial(draw_note, game.stage.canvas, note, box))


def thing_faults(game, thing, box):
    drawn = faults(game, partial(thing.paint, game.stage.canvas, thing, ButtonState()))
    return drawn | note_faults(game, thing.about, box)


def test_everything_that_the_bar_sells_and_buys(game, monkeypatch):
    run = resume(game, built(run_after(7, chips=1))).run
    scene, found = game.state.page, set()
    ware, ending_note = scene.wares[0], pad(scene.belongings.boxes.corner, bottom=54)
    for item in [*CHARMS, *TRICKS, *WORK, Item(Kind.SLOT)]:
        for level in (1, 3)[: 1 + (item in CHARMS)]:
            place = 0 if item in CHARMS + TRICKS else 4
            scene.wares = [ware._replace(place=place, item=item, level=level, wants_slot=item in CHARMS)]
            thing = scene.things()[0]
            found |= thing_faults(game, thing, scene.bubble_for(thing.about))
    hand = ChangedHand("TT", "A", "T", Move.SWAP_FIRST, Move.SWAP_SECOND)
    found |= thing_faults(game, changed_hand_mat(hand, scene.boxes.mat), scene.note_box)
    monkeypatch.setattr(Bar, "shelf", (longest_name(),))
    scene.sale.wanted = 0
    for charm in PLAN.charms.values():
        held = Held(charm.id, 10**6, charm.most)
        scene.belongings.run = replace(run, build=run.build._replace(charms=(held,)))
        note = scene.charms()[0].about
        found |= note_faults(game, note, scene.bubble_for(note))
        found |= note_faults(game, scene.belongings.charms()[0].about, ending_note)
    scene.belongings.run = replace(run, build=run.build._replace(gilding=(3,) * len(run.build.gilding)))
    notes = [thing.about for thing in scene.buttons() if isinstance(thing, Thing)]
    for note in notes + [feat_note(PLAN, feat) for feat in PLAN.feats.values()]:
        found |= note_faults(game, note, scene.bubble_for(note))
    for thing in scene.belongings.others():
        found |= note_faults(game, thing.about, ending_note)
    assert not found, "\n".join(found)


def test_every_dealer_rule_and_prize(game, monkeypatch):
    resume(game, run_after(0))
    doors, found = game.state.page, set()
    prizes = [*TRICKS, Item(Kind.GILD, "T"), Item(Kind.CHIPS), Item(Kind.MINUTES), Item(Kind.RARE, "stiff")]
    doors.run.table = 8
    for number, opponent in enumerate(OPPONENTS):
        prize = prizes[number % len(prizes)]
        doors._waiting[0] = doors._boss = opponent._replace(prize=prize, hard=prize.kind is Kind.RARE)
        door, *_others, boss = doors.things()
        found |= thing_faults(game, door, doors.note_box) | thing_faults(game, boss, doors.note_box)
        dealer = PLAN.dealers[opponent.dealer]
        for moment in "missed", "lose", "cleared":
            found |= note_faults(game, Note(_(dealer.name), _(dealer.lines[moment][0])), endings._WIDE.speech)
    resume(game, built(run_after(1)))
    for opponent in (each for each in OPPONENTS if each.dealer in [floor.boss for floor in PLAN.floors]):
        monkeypatch.setattr(opponents, "boss", lambda *_args, boss=opponent: boss)
        for game.state.page.bar.run.table in 0, 1:
            way_out = game.state.page.things()[-1]
            found |= thing_faults(game, way_out, game.state.page.note_box)
    assert not found, "\n".join(found)


def test_every_feat_and_purchase_in_the_summary(game):
    tour, found = resume(game, ended(built(run_after(3), MOST_SLOTS), Ending.MIDNIGHT)), set()
    summary, feats = RunSummary(game.context, tour, print), list(PLAN.feats.values())
    for number, summary._nearest in enumerate(feats):
        tour.run.journal.purchases = [
            Purchase(longest_name(), 9_999, 12.5),
            Purchase(WORK[number % len(WORK)], 9_999, -0.01),
        ]
        for tour.new_feats in [], [summary._nearest], feats:
            found |= faults(game, summary.draw_content)
    assert not found, "\n".join(found)


def test_every_charm_on_the_pause_page(game):
    run, found = resume(game, built(run_after(1))).run, set()
    for first in range(0, len(CHARMS), 5):
        run.build = run.build._replace(charms=tuple(Held(item.name, 1) for item in CHARMS[first : first + 5]))
        game.tap("escape")
        found |= faults(game)
        game.tap("escape")
    assert not found, "\n".join(found)
