"""The lobby with the logo in lights, and two hands that are dealt in beside it."""

from game.view.drawing import bake, theme
from game.view.drawing.motion import ease_out
from game.view.stage import Stage

_HANDS = ((-1, ("KH", "AS")), (1, ("QD", "JC")))


def draw_marquee(stage: Stage, age: float) -> None:
    canvas = stage.canvas
    canvas.backdrop(theme.LOBBY)
    width, reach = canvas.px(620), canvas.px(22)
    canvas.put(canvas.baked_aside("logo", lambda: bake.neon(bake.art("logo", width), reach)), 0, 158)
    for side, cards in _HANDS:
        for n, card in enumerate(cards):
            dealt = (
                1 if stage.settings.reduced_motion else ease_out((age - 0.1 - 0.12 * (n + side + 1)) / 0.5)
            )
            if canvas.prepare_card(card, 176, (n - 0.5) * 13) and dealt > 0:
                x = side * 334 + (n - 0.5) * 62
                canvas.put(canvas.card(card, 176, (n - 0.5) * 13), x, 468 + (1 - dealt) * (420 - canvas.top))
