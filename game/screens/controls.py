"""The page that tests and remaps the controls, for the desktop's settings and the operator's menu."""

from functools import partial

from game.device.bindings import service_intent
from game.device.control_names import family
from game.device.intents import CHIPS, Device, Intent, Press
from game.rules import Move
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, Grid, columns, pad, place, rows
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.page import FOOTER, PAGE, body_of
from game.words import N_, _
from game.words.rule_names import move_name

_NAMES = {
    Intent.UP: N_("Up"),
    Intent.DOWN: N_("Down"),
    Intent.LEFT: N_("Left"),
    Intent.RIGHT: N_("Right"),
    Intent.CONFIRM: N_("Deal, or confirm"),
    Intent.HINT: N_("Hint"),
    Intent.CHART: N_("Chart"),
    Intent.UNDO: N_("Undo"),
    Intent.CLEAR: N_("Clear"),
    Intent.MENU: N_("Menu"),
    Intent.HELP: N_("How to play"),
    Intent.FULLSCREEN: N_("Fullscreen"),
    Intent.MUTE: N_("Sound off"),
    Intent.COIN: N_("Coin"),
    Intent.OPERATOR: N_("Operator"),
}
_LISTENS_FOR = 5.0
_HOLD_FOR = 0.7

_INSTRUCTION, _LIST, _DEVICE = rows(pad(body_of(PAGE), -2, 0, top=-12, bottom=2), 28, REST, 28, gap=14)
_FEW_ROWS = Grid(width=420, height=56, columns=2, gap=16, row_gap=8, downward=True)
_MANY_ROWS = Grid(height=42, least_height=34, columns=3, gap=16, row_gap=8, downward=True)
_LABEL, _CONTROLS, _DEVICE_STYLE = styles.BODY.sized(19), styles.STRONG.sized(18), styles.STRONG.sized(19)
_FOOTER = FOOTER._replace(gap=50)


def _name(intent: Intent) -> str:
    if intent in CHIPS:
        return _("Chip {number}").format(number=CHIPS.index(intent) + 1)
    return _(_NAMES[intent]) if intent in _NAMES else move_name(Move(intent))


class ControlsPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, lambda: _("Controls"))
        self._waiting: Intent | None = None  # the intent that is waiting for a new control
        self._until = 0.0
        self._holding: tuple[Press, float] | None = None  # the press that is held, and when it began
        self._last = ""
        self._family = self._family_of(self.stage.controls.device)

    @staticmethod
    def _family_of(device: Device) -> str:
        return {Device.PAD: "pad", Device.JOYSTICK: "joy"}.get(device, "key")

    def takes_controls(self) -> bool:
        return self._waiting is not None

    def buttons(self) -> list[Button]:
        controls, kiosk = self.stage.controls, self.navigator.launch.kiosk
        unused = (Intent.MENU, Intent.FULLSCREEN, Intent.MUTE) if kiosk else (Intent.COIN, Intent.OPERATOR)
        held = {
            controls.bindings.intent(p.control) or next(iter(p.intents), None) for p in controls.held.values()
        }
        buttons = []
        for intent in controls.bindings.intents:
            if intent not in unused:
                names = dict.fromkeys(
                    controls.bindings.label(c)
                    for c in controls.bindings.controls(intent)
                    if family(c) == self._family
                )
                note = "…" if intent is self._waiting else ", ".join(list(names)[:2]) or self._shared(intent)
                lit = theme.GOLD if intent in held or intent is self._waiting else None
                buttons.append(
                    Button(
                        intent,
                        _name(intent),
                        ANYWHERE,
                        partial(self._listen, intent),
                        note=note,
                        fill=lit,
                        paint=_draw_row,
                    )
                )
        back = self.back_button(label=self._back_label())
        reset = Button("reset", _("Reset all"), ANYWHERE, self._reset)
        grid = _FEW_ROWS if len(buttons) <= _FEW_ROWS.capacity(_LIST) else _MANY_ROWS
        return [*self.pager.arrange(buttons, grid, _LIST), *self.footer(reset, back, grid=_FOOTER)]

    def _shared(self, intent: Intent) -> str:
        """Name the button that the intent shares with another: on a pad, Hit's button also confirms."""
        device = {"pad": Device.PAD, "joy": Device.JOYSTICK}.get(self._family)
        return (device and self.stage.controls.bindings.glyph(intent, device)) or "–"

    def _back_label(self) -> str:
        button = self.stage.controls.device.few_buttons and self.stage.glyph(Intent.STAND)
        return _("Back: hold {button}").format(button=button) if button else _("Back")

    def _listen(self, intent: Intent) -> None:
        self._waiting, self._until = intent, self.stage.now + _LISTENS_FOR

    def _reset(self) -> None:
        self.stage.controls.bindings.changes.clear()
        self.stage.settings.save(self.navigator.store)

    def handle(self, press: Press) -> bool:
        if press.control:
            self._last = self.stage.controls.bindings.label(press.control)
            self._family = self._family_of(press.device)
        escaping = Intent.MENU in press.intents and family(press.control) == "key"
        if self._waiting and (escaping or Intent.CLICK in press.intents):
            self._waiting = None
            self.stage.sound("back")
        elif self._waiting:
            if press.control and not press.repeated:
                self._bind(self._waiting)
        elif escaping:
            self.back()
        elif self._may_be_a_test(press):
            self._holding = press, self.stage.now
        else:
            return super().handle(press)
        return True

    def _may_be_a_test(self, press: Press) -> bool:
        """Tell whether the press acts only if held, so that testing each button in turn changes nothing."""
        acts = Intent.BACK in press.intents or (Intent.CONFIRM in press.intents and self.focus != "back")
        return acts and press.device.few_buttons and not service_intent(press.control)

    def _bind(self, intent: Intent) -> None:
        controls, self._waiting = self.stage.controls, None
        controls.held.clear()
        owner = controls.bindings.intent(*controls.aliases)
        if controls.bindings.bind(intent, *controls.aliases):
            if owner and owner != intent:
                self.navigator.toast(
                    _("That was the control for {name}, which has changed too.").format(name=_name(owner))
                )
            self.stage.sound("select")
            self.stage.settings.save(self.navigator.store)
        else:
            self.refuse(_("That key is the only one for something else. Move that first."))

    def update(self, dt: float) -> None:
        if self._waiting and self.stage.now > self._until:
            self._waiting = None
        if self._holding:
            press, since = self._holding
            if not any(press is held for held in self.stage.controls.held.values()):
                self._holding = None
            elif self.stage.now - since > _HOLD_FOR:
                self._holding = None
                super().handle(press)
        if self._waiting or self.stage.controls.held:
            self.stage.wake()

    def _instruction(self) -> str:
        if self._waiting:
            return _("Press the new control for {name}.").format(name=_name(self._waiting))
        if self.stage.controls.device.few_buttons:
            text = _("Press anything to test it. Hold {button} on a row to change it.")
            return text.format(button=self.stage.glyph(Intent.CONFIRM))
        return _("Press anything to test it. Choose a row to change it.")

    def draw_content(self) -> None:
        styles.HINT.draw(
            self.canvas, self._instruction(), _INSTRUCTION, theme.GOLD if self._waiting else None
        )
        device = {"key": _("Keyboard"), "pad": _("Game pad"), "joy": _("Joystick")}[self._family]
        _DEVICE_STYLE.draw(
            self.canvas, f"{device}  ·  {self._last}" if self._last else device, _DEVICE, theme.CYAN
        )


def _draw_row(canvas: Canvas, button: Button, state: ButtonState) -> None:
    inside, ink = pad(button.box, 12, 0), draw_body(canvas, button, state)
    right = place(inside, button.box.width / 2, x=END)
    width = _CONTROLS.draw(canvas, button.note, right, ink if button.fill else None, align="right")
    _LABEL.draw(canvas, button.label, columns(inside, REST, width, gap=8)[0], ink, align="left")
