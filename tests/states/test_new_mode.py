"""A mode needs only its own code and a line in the registry."""

import re

import pytest

from game.modes.game import Game
from game.modes.listing import LISTINGS, Listing
from game.rules import CHIP
from game.screens.mode import Mode
from game.screens.registry import MODES
from game.states import Betting, GameOver, Payout
from game.states.page import Interlude
from game.states.presenter import Presenter
from game.store import Store
from game.view.drawing.canvas import box_at
from game.view.table.hud import Hud
from game.view.widgets.buttons import Button
from tests.store.playing import ROOT


class Tipping(Game):
    """Two rounds, and a tip for the dealer after each."""

    mode = "tipping"
    round_limit = 2
    tips = 0

    def tip(self):
        self.tips, self.bankroll = self.tips + 1, self.bankroll - CHIP
        self.save()

    def as_dict(self):
        return {**super().as_dict(), "tips": self.tips}

    def _restore(self, saved):
        super()._restore(saved)
        self.tips = saved["tips"]


class Tip(Interlude):
    """It is done on a later frame than the press, like a page with a closing animation."""

    def buttons(self):
        return [Button("tip", "Tip the dealer", box_at(0, 360, 300, 60), self.table.game.tip)]

    def update(self, dt):
        self.done = self.table.game.tips == self.table.game.tally.rounds


class TippingPresenter(Presenter):
    def interlude(self):
        game = self.table.game
        return Tip(self.table) if game.tips < game.tally.rounds else None


class TippingMode(Mode):
    game = Tipping
    art = "emblems/strip"

    def present(self, navigator, table):
        return TippingPresenter(table, Hud(table.stage, table.game, table.tableau, table.effects))


def test_a_new_mode_is_offered_played_saved_and_continued(window, monkeypatch):
    monkeypatch.setitem(MODES, "tipping", TippingMode())
    monkeypatch.setitem(LISTINGS, "tipping", Listing("Tipping", "Be kind"))
    store = Store()
    game = window(store=store, cards="TS 9H KD 8C " * 2)
    game.frame(game.mouse_events("tipping")[0])
    assert {"Tipping", "Be kind"} <= set(game.texts)
    game.click("tipping")
    game.play("space", "s")
    assert isinstance(game.state, Payout) and "Tip the dealer" in game.texts
    game = window(store=store)
    game.click("continue")
    assert isinstance(game.state, Payout) and "Tip the dealer" in game.texts
    game.play("return")
    assert isinstance(game.state, Betting) and game.game.bankroll == 1004 * CHIP
    game.play("space", "s")
    assert isinstance(game.state, GameOver) and "Tip the dealer" in game.texts
    game.play("return")
    assert "ALL ROUNDS PLAYED" in game.texts and store.summary("tipping").rounds == 2
    game.play("return")
    assert isinstance(game.state, Betting) and (game.game.tips, game.game.bankroll) == (0, 1000 * CHIP)


@pytest.mark.parametrize("mode", MODES)
def test_the_states_name_no_mode(mode):
    sources = {file.name: file.read_text("utf-8") for file in (ROOT / "game" / "states").glob("*.py")}
    assert "machine.py" in sources
    assert [name for name, source in sources.items() if re.search(mode, source, re.IGNORECASE)] == []
