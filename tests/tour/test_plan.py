from itertools import combinations

from game.paths import ASSETS

MOMENTS = {"greet", "win", "lose", "blackjack", "bust", "cleared", "missed"}


def test_floors_rise_and_differ(plan):
    for lower, upper in combinations(plan.floors, 2):
        assert lower.min_bet < upper.min_bet and lower.target < upper.target
        assert lower.name != upper.name and lower.felt != upper.felt and lower.emblem != upper.emblem


def test_texts_fit_their_places(plan):
    for floor in plan.floors:
        assert len(floor.twist) <= 45 and set(floor.lines) == MOMENTS
        assert all(lines and max(map(len, lines)) <= 48 for lines in floor.lines.values())
    assert all(len(perk.name) <= 18 and len(perk.text) <= 70 for perk in plan.perks.values())


def test_every_emblem_and_icon_is_drawn(plan):
    drawn = {file.stem for file in (ASSETS / "art").rglob("*.svg")}
    assert {floor.emblem for floor in plan.floors} | {perk.icon for perk in plan.perks.values()} <= drawn


def test_perk_texts_state_their_factors(plan):
    for perk in plan.perks.values():
        if perk.bonus and perk.bonus.times != 1:
            assert f"×{perk.bonus.times:g}" in perk.text


def test_every_perk_suits_every_table(plan, run_at):
    for floor in range(1, 6):
        for played in range(10):
            rules = run_at(*plan.perks, floor_number=floor, rounds_played=played, tier=3).rules
            assert (rules.charlie, rules.blackjack_pays, rules.hit_split_aces) == (5, 2, True)
