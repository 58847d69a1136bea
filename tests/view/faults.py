"""What is wrong with the text on a screen."""

from game.view.drawing import fonts
from game.view.drawing.viewport import UPRIGHT


def faults(game, draw=None):
    """Of the whole screen, or of what `draw` draws; with and without larger text."""
    stage, canvas, found = game.stage, game.stage.canvas, set()
    for stage.settings.large_text in (True, False):
        stage.update(0)
        canvas.begin()
        draw() if draw else game.texts
        assert canvas.lettering
        with canvas.using(UPRIGHT):
            screen = canvas.whole.inflate(-19, -19)
        for piece in canvas.lettering:
            if piece.cut:
                found.add(f"{piece.text!r} does not fit")
            if not screen.contains(piece.box):
                found.add(f"{piece.text!r} leaves the screen")
            if fonts.drawable(piece.text, "plain") != piece.text:
                found.add(f"{piece.text!r} lacks a glyph")
        boxes = [piece.box for piece in canvas.lettering]
        for index, piece in enumerate(canvas.lettering):
            for earlier in piece.box.collidelistall(boxes[:index]):
                found.add(f"{canvas.lettering[earlier].text!r} overlaps {piece.text!r}")
    return found
