"""The README, the architecture page and the links between pages."""

import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from game import odds, rules
from game.cli.arguments import parse
from game.modes.tour import load_plan
from game.modes.tour.content.reading import read_plan
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.round import TourRound
from game.states.machine import TRANSITIONS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ARCHITECTURE = (ROOT / "docs" / "architecture.md").read_text("utf-8")


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere_and_commands_parse(page):
    text = page.read_text("utf-8")
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (file, anchor)
    for line in re.findall(r"^ *(?:\./play|python main\.py|midnight21)\b([^|>\n]*)", text, re.MULTILINE):
        parse(shlex.split(line, comments=True))


def test_the_manual_has_at_most_20_000_words():
    words = {page.name: len(page.read_text("utf-8").split()) for page in PAGES[1:]}  # as `wc -w` counts
    assert sum(words.values()) <= 20_000, words


def test_the_index_links_to_every_page():
    index = ROOT / "docs" / "README.md"
    linked = re.findall(r"\]\((.*?)\)", index.read_text("utf-8"))
    assert sorted(linked) == sorted(page.name for page in PAGES[1:] if page != index)


def test_the_readme_asks_for_odds():
    flags = re.search(r"\./play (odds .*)", PAGES[0].read_text("utf-8"))[1]
    command = [sys.executable, ROOT / "main.py", *shlex.split(flags, comments=True), "--json"]
    assert '"best": "surrender"' in subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_the_animation_is_under_3_mb():
    assert (ROOT / "docs" / "pictures" / "tour.gif").stat().st_size < 3_000_000


def test_the_diagram_is_the_machine():
    drawn = set(re.findall(r"^    (\w+) --> (\w+):", ARCHITECTURE, re.MULTILINE))
    assert drawn == {(at.__name__, to.__name__) for (at, _trigger), to in TRANSITIONS.items()}


def example(text):
    return tomllib.loads(re.search("```toml\n(.*?)```", text, re.DOTALL)[1])


def test_the_new_table_works():
    assert rules.make_rules(example(ARCHITECTURE)).charlie == 6


def test_the_new_charm_works():
    tour, charms, dealers = (
        tomllib.loads((ROOT / "assets" / "tour" / f"{name}.toml").read_text("utf-8"))
        for name in ("tour", "charms", "dealers")
    )
    plan = read_plan(tour, charms | example((ROOT / "docs" / "tour-design.md").read_text("utf-8")), dealers)
    build = Build(charms=(Held("nine-lives", 0),))
    shoe = rules.Stack(rules.parse_cards("9S TH 9D 7C 2C"))
    played = TourRound(build.rules(plan), [rules.Bet(10)], 100_000, shoe, build.terms(plan))
    played.play(rules.Move.STAND)
    assert (played.result.net, played.take) == (10 * rules.CHIP, 5 * 10)


def test_the_guide_has_the_games_guests_tiers_and_numbers():
    plan, guide = load_plan(), (ROOT / "docs" / "tour.md").read_text("utf-8")
    named = [*plan.tiers, *plan.guests.values()]
    texts = [text for each in named for text in (each.name, each.text)]
    tuning = plan.tuning
    texts += [f"{plan.chips} chips and {plan.minutes} minutes", f"back {plan.rewind} minutes"]
    texts += [f"+{tuning.brilliant_rise:g} |", f"+{tuning.close_rise:g} |", f"+{tuning.easy_rise:g} |"]
    texts += [
        f"more than {tuning.round_rise:g}",
        f"costs {tuning.fall:g}",
        f"×{tuning.first_multiplier:g} at",
    ]
    texts += [f"| {plan.banks[table]:,} | {plan.banks[table + 1]:,} |" for table in range(0, 10, 2)]
    by_floor = zip(plan.min_bets, plan.max_bets, plan.buy_ins, plan.clocks, strict=True)
    texts += [f"| {low} to {high} | {chips:,} | {clock} |" for low, high, chips, clock in by_floor]
    assert [text for text in texts if text not in guide] == []


def test_the_object_diagram_is_a_real_round():
    shoe = rules.Shoe(rules.Rules())
    shoe.stack(rules.parse_cards("8S 6H 8D TC 3S"))
    played = rules.Round(rules.Rules(), [rules.Bet(10)], 100_000, shoe)
    played.play(rules.Move.SPLIT)
    assert f"cards = {len(shoe.cards)}," in ARCHITECTURE
    assert (
        f"legal_moves = {', '.join(played.legal_moves)}<br>hole = {played.hole}, free = {played.free}"
        in ARCHITECTURE
    )


@pytest.mark.parametrize(("package", "page"), [(rules, "rules"), (odds, "odds")])
def test_every_stable_name_is_documented(package, page):
    text = (ROOT / "docs" / f"{page}.md").read_text("utf-8")
    assert [name for name in package.__all__ if not re.search(rf"\b{name}\b", text)] == []


def test_the_wheel_and_the_checkout_need_the_same_and_each_need_has_its_reason():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    listed = "".join(
        (ROOT / name).read_text("utf-8") for name in ("requirements.txt", "requirements-dev.txt")
    )
    assert set(needs) <= set(listed.split())
    assert [
        name for name in re.findall(r"^\w[\w-]*", listed, re.MULTILINE) if f"`{name}`" not in ARCHITECTURE
    ] == []
