import itertools
import random

import pytest

from game.view import layout, theme
from game.view.theme import _felts


@pytest.mark.parametrize("right", [480, 576, 640, 853])
def test_hands_never_overlap_or_leave_the_screen_and_every_index_shows(right):
    rng = random.Random(right)
    for _ in range(300):
        seats = [x for x in (-300, 0, 300) for _ in range(rng.randint(0, 4))] or [0]
        cards = [rng.choice((2, 2, 3, 3, 4, 5)) for _ in seats]
        cards[rng.randrange(len(cards))] = rng.randint(2, 21 if len(cards) < 5 else 11)
        fans = layout.player_fans(list(zip(seats, cards, strict=True)), right)
        assert fans[0].box.left > -right and fans[-1].box.right < right
        assert all(a.box.right < b.box.left for a, b in itertools.pairwise(fans))
        for fan in fans:
            assert fan.box.top > layout.DEALER_Y + layout.CARD_HEIGHT / 2
            assert fan.box.bottom < layout.TAGS_Y - 10
            assert len(fans) < 3 or fan.box.top > layout.HIGH_TAGS_Y + 10
            for (x, y), (later_x, later_y) in itertools.combinations(fan.cards, 2):
                assert later_x - x > 0.27 * fan.card_height * 5 / 7 or later_y - y > 0.36 * fan.card_height


@pytest.mark.parametrize("counts", [(2,), (11,), (2, 2), (8, 8)])
def test_with_one_or_two_hands_the_cards_are_a_quarter_of_the_screen_high(counts):
    assert {fan.card_height for fan in layout.player_fans([(0, n) for n in counts], 480)} == {720 / 4}
    assert layout.dealer_fan(5, 480).card_height == 720 / 4 <= layout.DEALER.height


def test_three_hands_are_a_fifth_of_the_screen_high():
    assert {fan.card_height for fan in layout.player_fans([(-300, 4), (0, 5), (300, 4)], 480)} == {720 / 5}


@pytest.mark.parametrize("cards", range(1, 18))
def test_the_dealer_keeps_clear_of_the_shoe(cards):
    assert layout.dealer_fan(cards, 480).box.right < layout.shoe(480)[0] - 50


def contrast(one, other):
    def luminance(colour):
        linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def test_gold_reads_on_every_felt():
    from game.modes.tour import load_plan

    felts = [*_felts().values(), *(floor.felt for floor in load_plan().floors)]
    assert min(contrast(theme.GOLD, [c * 1.02 + 5 for c in felt]) for felt in felts) >= 4.5


@pytest.mark.usefixtures("shared_pictures")
def test_all_text_has_a_contrast_of_4_5_against_what_is_really_behind_it(tmp_path, monkeypatch):
    from game.view.canvas import Canvas
    from tools import gallery

    line, faint = Canvas._line, []
    monkeypatch.setattr(
        Canvas, "_line", lambda self, text, face, size, colour, neon: line(self, " ", face, 9, colour, None)
    )
    for name, game in gallery.visit(tmp_path, (800, 600), "en"):
        for screen in game.navigator.screens:
            if hasattr(screen, "context"):
                screen.context.effects.particles.clear()
                screen.context.effects.rays = None
        behind, canvas = game.picture(), game.stage.canvas
        for text in canvas.lettering if name not in ("attract-demo", "attract-title") else ():
            places = (
                canvas.to_pixels(text.box.left + text.box.width * n / 4, text.box.centery) for n in (1, 2, 3)
            )
            if min(contrast(text.colour, behind.get_at((int(x), int(y)))) for x, y in places) < 4.5:
                faint.append((name, text.text))
    assert not faint, faint
