"""How to play, for someone who never has."""

from functools import partial

from pygame import FRect

from game.device.intents import Device, Intent, Press
from game.rules import Move
from game.screens.navigator import Navigator
from game.screens.page import Page
from game.screens.registry import MODES
from game.view import theme
from game.view.buttons import Button, draw_glyph
from game.view.canvas import box_at
from game.view.cards import draw_cards
from game.view.page import INSET
from game.view.stage import Stage
from game.words import N_, _
from game.words.rule_names import move_name

_BASICS = (
    (("7D", "KC"), "17", N_("Cards count their number. Jacks, queens and kings count 10.")),
    (("AH", "6S"), "7 / 17", N_("An ace counts 11, or 1 if that would take you over 21.")),
    (("AS", "QH"), N_("Blackjack"), N_("An ace and a 10 as your first two cards. It usually pays 3 to 2.")),
    (("TC", "6D", "8S"), N_("Bust"), N_("Over 21 you lose at once, whatever the dealer draws.")),
)
_MOVES = {
    Move.HIT: N_("Take another card, as often as you like."),
    Move.STAND: N_("Keep your total, and let the dealer play."),
    Move.DOUBLE: N_("On your first two cards: double the bet and take exactly one more card."),
    Move.SPLIT: N_("Make two hands of a pair, with a second bet of the same size."),
    Move.SURRENDER: N_("As your first move: give the hand up and get half your bet back."),
    Move.INSURE: N_("Against an ace: a side bet that the dealer has blackjack. It seldom pays off."),
}
_KEYS = (
    (Intent.UP, N_("Raise the bet")),
    (Intent.DOWN, N_("Lower the bet")),
    (Intent.RIGHT, N_("Next spot or side bet")),
    (Intent.CHIP_1, N_("Add a chip (1 to 5)")),
    (Intent.CONFIRM, N_("Deal, or confirm")),
    (Intent.HINT, N_("Hint: what each move is worth")),
    (Intent.CHART, N_("Chart: this table's strategy")),
    (Intent.MENU, N_("Menu")),
    (Intent.FULLSCREEN, N_("Fullscreen")),
    (Intent.MUTE, N_("Sound off")),
)


def draw_basics(stage: Stage) -> None:
    canvas = stage.canvas
    canvas.text(
        _("Get closer to 21 than the dealer, without going over."),
        0,
        122,
        28,
        theme.GOLD,
        room=860,
        face="bold",
    )
    for n, (cards, total, text) in enumerate(_BASICS):
        box = box_at((n - 1.5) * 216, 338, 206, 360)
        canvas.plate(box, INSET)
        draw_cards(canvas, cards, box.centerx, 246, 190)
        canvas.text(_(total), box.centerx, 350, 28, theme.CYAN, room=190, face="display")
        canvas.paragraph(_(text), FRect(box.left + 10, 378, 186, 134), 19, align="centre")
    text = _(
        "Bet, get two cards, then hit or stand. The dealer goes last and must draw to 17. A win pays as "
        "much as you bet; a tie gives the bet back."
    )
    canvas.paragraph(text, FRect(-420, 532, 840, 84), 22, align="centre", middle=True)


def draw_moves(stage: Stage) -> None:
    for n, (move, text) in enumerate(_MOVES.items()):
        box = FRect(-428, 104 + n * 86, 856, 76)
        stage.canvas.plate(box, INSET)
        draw_glyph(stage.canvas, stage.glyph(Intent(move)), box.left + 40, box.centery, 60)
        stage.canvas.text(
            move_name(move),
            box.left + 80,
            box.centery,
            27,
            theme.CYAN,
            room=180,
            face="display",
            align="left",
        )
        stage.canvas.paragraph(_(text), FRect(box.left + 274, box.top + 6, 566, 64), 21, middle=True)


def draw_keys(stage: Stage) -> None:
    device = stage.controls.device
    keys = [
        (stage.controls.bindings.glyph(intent, device if device.few_buttons else Device.MOUSE), text)
        for intent, text in _KEYS
    ]
    for n, (glyph, text) in enumerate(key for key in keys if key[0]):
        box = FRect(-428 + n % 2 * 434, 104 + n // 2 * 76, 422, 66)
        stage.canvas.plate(box, INSET)
        draw_glyph(stage.canvas, glyph, box.left + 46, box.centery, 76)
        stage.canvas.text(_(text), box.left + 96, box.centery, 21, room=316, align="left")
    text = _(
        "Everything can also be clicked or touched, and the wheel changes the bet. Any press hurries the "
        "dealer. Chips are play money."
    )
    stage.canvas.paragraph(text, FRect(-400, 500, 800, 110), 22, theme.MIST, "centre", middle=True)


PAGES = (
    (N_("How to play"), draw_basics),
    (N_("Your moves"), draw_moves),
    *(page for mode in MODES.values() for page in mode.help_pages),
    (N_("Controls"), draw_keys),
)


class Help(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, lambda: _(PAGES[self.number][0]))
        self.number = 0

    def buttons(self) -> list[Button]:
        back = self.back_button()
        onward = f"{_('Next')}  {self.number + 1} / {len(PAGES)}"
        return [
            Button("next", onward, back.box.move(300, 0), partial(self._turn, 1), fill=theme.CYAN),
            Button("previous", _("Previous"), back.box.move(-300, 0), partial(self._turn, -1)),
            back,
        ]

    def handle(self, press: Press) -> bool:
        if Intent.HELP in press.intents:
            self.back()
            return True
        return super().handle(press)

    def _turn(self, step: int) -> None:
        self.number = (self.number + step) % len(PAGES)

    def draw_content(self) -> None:
        PAGES[self.number][1](self.stage)
