"""The small pictures of what charms do after a round. Each plays on while the next charm acts."""

import math
from dataclasses import dataclass

from game.rules.tour.charms.after import Act, Deed
from game.view.drawing import theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.motion import between, ease_out, overshoot
from game.view.widgets.goods import draw_art

SECONDS = 1.0
_CARD, _BADGE, _CHARM = 96, 46, 60
_RISEN, _CHANGED, _LEAVING = 0.2, 0.4, 0.7  # These are shares of the picture's time.
_BADGES = {Deed.BURNT: "burn", Deed.ADDED: "add", Deed.TURNED: "turn", Deed.GILDED: "gild"}
_BACKING = Plate(theme.INK, theme.MAGENTA, cut=9, line=2.5)
_GOLD_LEAF = Plate(theme.GOLD, theme.GOLD, cut=4, line=3, opacity=0.45)


@dataclass
class DeedPicture:
    """A card that is worked on at `start` and then goes to `end`, or a charm that is swallowed there."""

    act: Act
    start: Point
    end: Point
    share: float = 0

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        if self.act.deed is not Deed.ATE:
            self._draw_card(canvas, calm=calm)
        elif (gone := self.share / _CHANGED) < 1:
            x, y = self.start if calm else between(self.start, self.end, gone**2)
            at, zoom = (x, y - 40 * math.sin(math.pi * gone) * (not calm)), 1 if calm else 1 - 0.7 * gone
            draw_art(canvas, f"charms/{self.act.what}", at, _CHARM, zoom, 1 - gone * calm)

    def _draw_card(self, canvas: Canvas, *, calm: bool) -> None:
        act, share = self.act, self.share
        leaving, changed = max(0, (share - _LEAVING) / (1 - _LEAVING)), share > _CHANGED
        stays = calm or act.deed is Deed.BURNT
        x, y = self.start if stays else between(self.start, self.end, ease_out(leaving))
        zoom, alpha = 1 if calm else max(0.05, overshoot(share / _RISEN)), 1 - leaving**2
        turning = act.deed is Deed.TURNED and not calm
        wide = min(1, max(0.05, abs(share - _CHANGED) * 8)) if turning else 1
        high = 1 - 0.9 * leaving if act.deed is Deed.BURNT and not calm else 1
        card = canvas.card((act.into if act.into and changed else act.what) + "H", _CARD)
        canvas.cover(box := box_at(x, y, _CARD * 5 / 7, _CARD))
        if not leaving:  # The card must stand out from the hand that lies under it.
            canvas.plate(box.inflate(22, 18), _BACKING)
        canvas.put(card, x, y, zoom=(zoom * wide, zoom * high), alpha=alpha)
        if act.deed is Deed.GILDED and changed:
            canvas.plate(box, _GOLD_LEAF, alpha)
        flare = 1 + (act.deed is Deed.BURNT and not calm) * share
        draw_art(canvas, f"works/{_BADGES[act.deed]}", (x + 24, y + 24), _BADGE, zoom * flare, alpha)
