import random

import pytest

from game.device.bindings import Bindings
from game.device.control_names import control_name, family
from game.device.intents import Intent


def test_controls_have_the_names_that_are_printed_on_them(window):
    window()
    names = {
        "scan:224": "Left Ctrl",
        "scan:89": "Num 1",
        "scan:40": "Enter",
        "scan:29": "Z",
        "scan:500": "#500",
        "key:h": "H",
        "key:[1]": "Num 1",
        "key:enter": "Enter",
        "key:f11": "F11",
        "key:ö": "Ö",
        "pad:lb": "LB",
        "pad:start": "Start",
        "pad:a5+": "RT",
        "joy:b0": "1",
        "joy:a1-": "Axis 2−",
        "joy:h1+": "Hat Up",
    }
    assert {control: control_name(control) for control in names} == names


def test_taking_another_moves_key_swaps_the_two():
    bindings = Bindings("cabinet", {})
    assert bindings.bind(Intent.HIT, "scan:226")
    assert (bindings.intent("scan:226"), bindings.intent("scan:224")) == (Intent.HIT, Intent.STAND)
    assert bindings.intent("pad:a") is Intent.HIT


@pytest.mark.parametrize("layout", ["cabinet", "desktop"])
def test_no_remapping_takes_f2_from_the_operator_or_the_last_key_from_anything(layout):
    rng, bindings = random.Random(1), Bindings(layout, {})

    def keys(intent):
        return [control for control in bindings.controls(intent) if family(control) == "key"]

    keyed = [intent for intent in bindings.intents if keys(intent)]
    pool = [key for intent in keyed for key in keys(intent)] + ["scan:4", "scan:5", "joy:b0", "joy:b11"]
    for _ in range(500):
        bindings.bind(rng.choice(bindings.intents), rng.choice(pool))
        assert bindings.intent("key:f2", "scan:59") is Intent.OPERATOR
        assert all(keys(intent) for intent in keyed)


def test_a_players_button_never_becomes_the_coin_by_a_swap():
    bindings = Bindings("cabinet", {})
    assert bindings.bind(Intent.COIN, "scan:34")
    assert not bindings.bind(Intent.HIT, "scan:34")
    assert bindings.controls(Intent.COIN) == ["scan:34"]
