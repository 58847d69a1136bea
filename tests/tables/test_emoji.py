import pytest

from game.cabinet.settings_file import read_settings
from game.rules import make_rules
from game.rules.reading.spelling import printable
from game.tables import own
from game.tables.catalogue import named_table
from game.tables.file import name_of
from game.view.drawing import fonts

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
EMOJI = [
    FAMILY,
    "\U0001f469\U0001f3fd\u200d\U0001f680",  # an astronaut with a skin tone
    "\U0001f3f3\ufe0f\u200d\U0001f308",  # the rainbow flag
    "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",  # Scotland's flag
    "\U0001f1f8\U0001f1ea",  # Sweden's flag
    "\U0001fa77",  # a pink heart, which Python 3.11 does not know
]
PERSIAN = "\u0645\u06cc\u200c\u0631\u0648\u0645"


@pytest.mark.parametrize("text", [*EMOJI, PERSIAN])
def test_a_name_is_saved_and_read_whole(tmp_path, text):
    name = f"Club {text}"
    key = own.create(tmp_path, make_rules({"name": name}))
    assert named_table(key, tmp_path)[1].name == name
    (tmp_path / "bar.toml").write_text(f"venue = {name}", "utf-8")
    assert read_settings(tmp_path / "bar.toml", tmp_path) == {"venue": name}


def test_invisible_characters_that_join_nothing_are_dropped():
    assert printable("\u200dA\u200db\u202e \u200d\x1bc\U000e0067\u200b") == "Ab c"


@pytest.mark.parametrize("emoji", EMOJI[:-1])
def test_a_long_name_is_cut_before_an_emoji(tmp_path, emoji):
    assert name_of(tmp_path / f"{'x' * 59}{emoji}.toml") == "x" * 59


@pytest.mark.parametrize("emoji", EMOJI)
def test_an_emoji_that_no_font_has_is_one_question_mark(emoji):
    assert fonts.drawable(f"A{emoji}B", "plain") == "A?B"


def test_a_line_is_cut_short_between_emoji():
    for room in range(40, 80):
        assert fonts.fit(FAMILY * 20, "plain", 20, 20, room)[0].replace(FAMILY, "") == "…"
