"""The fonts have every character, and without a Chinese font the window says so in English."""

import importlib.util

import pytest

from game import words
from game.screens.navigator import NO_CHINESE_FONT
from game.view.drawing import fonts
from tools import translations
from tools.translations import forms, messages


def forget_fonts():
    for cached in vars(fonts).values():
        if hasattr(cached, "cache_clear"):
            cached.cache_clear()


@pytest.fixture
def no_system_font(monkeypatch):
    monkeypatch.setattr("pygame.font.match_font", lambda *_names: None)
    forget_fonts()
    yield
    forget_fonts()


@pytest.fixture
def no_chinese_font(no_system_font, monkeypatch):
    packaged = fonts._packaged
    monkeypatch.setattr(
        fonts, "_packaged", lambda name, file: None if "cjk" in name else packaged(name, file)
    )


def missing_glyphs(code):
    """Each beside a letter of the language, since one font draws a whole line."""
    catalogue = translations.read(code if code != "en" else "de")
    texts = [text for m in messages(catalogue) for text in forms(m.id if code == "en" else m.string)]
    letter = words.LANGUAGES[code][0]
    characters = set("".join(texts) + "".join(texts).upper() + words.LANGUAGES[code] + "0123456789+−–×·…/")
    line = letter + "".join(characters)
    return {
        (character, face)
        for face in ("display", "plain", "bold")
        for character, drawn in zip(line, fonts.drawable(line, face), strict=True)
        if drawn != character
    }


@pytest.mark.parametrize("code", ["en", "de", "sv"])
def test_the_games_own_fonts_have_every_latin_character(no_chinese_font, code):
    assert missing_glyphs(code) == set()


def test_the_chinese_font_has_every_character():
    if not fonts.chinese():
        pytest.skip("this system has no Chinese font")
    assert missing_glyphs("zh") == set()


def test_the_font_of_the_zh_extra_has_every_character(no_system_font, window):
    if not importlib.util.find_spec("noto_cjk_sans_otc"):
        pytest.skip("the zh extra is not installed")
    assert "SC" in fonts.chinese().name
    assert missing_glyphs("zh") == set()
    assert "设置" in window(language="zh").texts


def test_a_missing_glyph_is_noticed(no_chinese_font):
    assert ("牌", "plain") in missing_glyphs("zh")


def assert_readable_english_naming_the_fix(game):
    texts = game.texts
    assert words.language() == "en"
    assert NO_CHINESE_FONT in " ".join(texts)
    assert [text for text in texts if fonts.drawable(text, "plain") != text] == []


@pytest.mark.parametrize("language", ["zh", ""])
def test_with_no_chinese_font_the_window_opens_in_english(no_chinese_font, window, monkeypatch, language):
    monkeypatch.setenv("LANG", "zh_CN.UTF-8")
    game = window(language=language)
    assert_readable_english_naming_the_fix(game)
    assert "Settings" in game.texts


def test_with_no_chinese_font_choosing_chinese_stays_in_english(no_chinese_font, window):
    game = window()
    game.click("settings")
    game.navigator.screen.focus = "language"
    game.press("left")
    assert game.stage.settings.language == "zh"
    assert_readable_english_naming_the_fix(game)
    assert "Chinese" in game.texts


def test_a_download_names_a_fix_without_pip(no_chinese_font, window, monkeypatch):
    monkeypatch.setattr("game.screens.navigator.IS_DOWNLOAD", True)
    shown = " ".join(window(language="zh").texts)
    assert "Install Noto Sans CJK" in shown and "pip" not in shown
