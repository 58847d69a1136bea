from game.cabinet.cabinet import Options
from game.screens.navigator import NO_CABINET_FONT
from game.settings import Settings
from game.store import Store
from game.view.drawing import fonts
from tests.kiosk.panel import BUTTON_1, BUTTON_2, BUTTON_3, START
from tests.kiosk.test_boards import sign


def test_a_name_is_entered_by_stick_and_buttons_and_shown_in_the_attract_loop(cabinet):
    game = cabinet(venue_line="{0} %s <b>\x1b\u202e\nx")
    game.press("f2", *["down"] * 5, BUTTON_1, BUTTON_1)
    game.press("down", START, "right", BUTTON_1, BUTTON_1, BUTTON_3)  # Q, w, w and erase
    game.press("up", "up", "right", BUTTON_1, BUTTON_2, BUTTON_2)
    assert Options.load(game.navigator.store).venue == "Qw"
    assert {"Qw", "{0} %s <b> x"} <= {*game.texts}


def test_the_attract_loop_shows_the_week_and_the_past_winners(cabinet, clock):
    store = Store()
    for day, initials in ("2026-05-06", "OLD"), ("2026-05-13", "NEW"):
        clock(f"{day} 12:00")
        sign(store, initials, 10)
    game = cabinet(store=store)
    while game.navigator.screen.page != "week":
        game.tap("right")
    assert {"THIS WEEK", "NEW", "OLD"} - {*game.texts} == {"OLD"}
    game.tap("right")
    assert {"PAST WINNERS", "NEW", "OLD"} - {*game.texts} == {"NEW"}


def test_only_the_operator_is_told_of_a_missing_chinese_font(window, monkeypatch):
    monkeypatch.setattr(fonts, "chinese", lambda: None)
    store = Store()
    Settings(language="zh").save(store)
    game = window(kiosk=True, store=store, language="")
    shown = " ".join(game.texts)
    assert "PRESS START" in shown and "pip" not in shown and "font" not in shown
    game.press("f2")
    assert NO_CABINET_FONT in game.texts
    game.press(BUTTON_2)
    assert NO_CABINET_FONT not in game.texts
