"""A fault in the Tour's files is named when they load, and whatever loads can be played."""

import copy
import json
import random
import shutil
import tomllib
from collections import Counter
from dataclasses import replace
from functools import cache
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from game.modes.tour import load_plan
from game.modes.tour.content.assets import check_pictures_and_families, check_translations, texts_of
from game.modes.tour.content.entries import ContentError
from game.modes.tour.content.reading import read_plan
from game.modes.tour.saved_run import run_as_dict, run_from_dict
from game.paths import ASSETS
from game.rules import CHIP
from game.rules.record import Record
from game.rules.tour.opponents import Opponent
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import Setup
from game.words.tour import charm_text, judge_note
from game.words.tour_charms import act_text, face_text
from tests.modes.damage import MISSING, spoiled
from tests.tour.effects import WINS, played
from tests.tour.playing import PLAN
from tests.tour.small_plan import small_files
from tools import translations

FILES = dict(zip(("tour", "charms", "dealers"), small_files(), strict=True))
REAL = {name: tomllib.loads((ASSETS / "tour" / f"{name}.toml").read_text("utf-8")) for name in FILES}
ODD = (
    MISSING,
    "",
    "x",
    "T",
    "{",
    "{}",
    "1/0",
    True,
    False,
    -1,
    0,
    1,
    2,
    20,
    0.5,
    10**12,
    float("nan"),
    [],
    [0],
    [{}],
    {},
)


def read(files):
    return read_plan(*files.values())


def with_charm(entry):
    return FILES | {"charms": FILES["charms"] | {"new": entry}}


def paths(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield (*path, key)
        yield from paths(value[key], (*path, key))


def at(value, path):
    return at(value[path[0]], path[1:]) if path else value


def misspelt(document, path):
    table = dict(at(document, path[:-1]))
    table[path[-1] + "x"] = table.pop(path[-1])
    return spoiled(document, path[:-1], table)


def one_of_each_shape(entries):
    """A path to each key that the entries use, at whatever depth."""
    keys = [path for path in paths(entries) if len(path) > 1 and isinstance(path[-1], str)]
    return {tuple(part for part in path[1:] if isinstance(part, str)): path for path in keys}.values()


@pytest.mark.parametrize("path", list(one_of_each_shape(REAL["charms"])), ids=str)
def test_a_charm_s_misspelt_key_is_named_and_a_value_of_the_wrong_type_is_refused(path):
    name, *within = path
    entry = REAL["charms"][name]
    with pytest.raises(ContentError, match=rf"^charms\.toml: new: .*{path[-1]}x"):
        read(with_charm(misspelt(entry, within)))
    with pytest.raises(ContentError, match=r"^charms\.toml: new: "):
        read(with_charm(spoiled(entry, within, [[1]])))


@pytest.mark.parametrize(
    "path",
    [
        *[("tour", key) for key in ("chips", "tuning", "floor", "guest", "twist")],
        *[("tour", *path.split()) for path in ("tuning fall", "prices gild", "work add", "work add tens")],
        *[
            ("tour", *path.split())
            for path in ("guest bob shoe", "guest bob shoe A", "trick burn", "trick burn text")
        ],
        *[
            ("tour", *path.split())
            for path in ("feat aces charms", "challenge dare slots", "twist near saves")
        ],
        ("tour", "floor", 0, "felt"),
        ("tour", "tier", 1, "tuning", "prices"),
        ("tour", "twist", "near", "saves", 0, "margin"),
        *[
            ("dealers", *path.split())
            for path in ("king banks", "king rule", "king rule one", "king lines greet")
        ],
        *[
            ("dealers", *path.split())
            for path in ("ant rule ties rules ties", "eel rule aces turns A", "ant lines")
        ],
        ("dealers", "bee", "rule", "swap", "pays", 0, "swapped"),
    ],
    ids=str,
)
def test_the_other_files_refuse_a_misspelt_key_and_a_wrong_type_at_every_depth(path):
    for files in misspelt(FILES, path), spoiled(FILES, path, [[1]]):
        with pytest.raises(ContentError, match=rf"^{path[0]}\.toml: "):
            read(files)


STORE = 'pays = [{ adds = 0 }]\ngrows = { adds = 1 }\nmost = 2\non = [{ when = "round", stores = 1 }]'


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("pays = { adds = 1 }", "Expected `array`"),
        ("pays = [{ total = 21 }]", "needs adds or times"),
        ("pays = [{ adds = 1, times = 2 }]", "not both"),
        ("pays = [{ times = 0.5 }]", "drawback comes after"),
        ('pays = [{ adds = 1, suit = "H" }]', "no fixed suits"),
        ("pays = [{ adds = 1, margin = 1 }]", "only a row of saves"),
        ("pays = [{ adds = 1, cards = 1 }]", "two cards or more"),
        ('pays = [{ adds = 1, link = "x" }]', "only the game sets"),
        ("pays = [{ adds = 1, total = 20, odds = true }]", "has no total"),
        ('pays = [{ adds = 1 }]\ncopies = "right"', "exclude each other"),
        ("saves = [{ adds = 1 }]", "has no amount"),
        ("rules = { decks = 2 }", "no table key of the Tour 'decks'"),
        ("rules = { charlie = 6 }", "another charm sets charlie"),
        ("shoe = { A = -5 }", "shoe must be from"),
        ("tuning = { bank = 0 }", "bank must be from"),
        ("hostages = 1", "does nothing here"),
        ("follows = 0.5", "over 1"),
        ('loosens = "1/0"', "loosens"),
        ("most = 3", "most goes with"),
        ('per = "ace"', "per goes with"),
        ("starts_full = true", "only a store"),
        (STORE + "\ncounts = 1", "counts goes with"),
        (STORE.replace("round", "bust"), "counts goes with"),
        (STORE.replace("adds = 0", "times = 2"), "not both"),
        (STORE.replace("adds = 1", "adds = 1, soft = true"), "nothing else"),
        (STORE.replace("most = 2", "most = -2"), "most must be from"),
        ('on = [{ when = "bank" }]', "has no effect"),
        ('on = [{ when = "bank", burns = "last" }]', "has no last card"),
        ('on = [{ when = "bust", turns = "last" }]', "go together"),
        ('on = [{ when = "bust", hand = { soft = true }, burns = "last" }]', "only a win"),
        ('on = [{ when = "bank", interest = -1 }]', "interest must be from"),
        ('text = "It takes {adds}."', "no amount 'adds'"),
        ('text = "It takes {}."', "no amount ''"),
        ('text = "{adds:d}"\npays = [{ adds = 1 }]', "no format"),
    ],
)
def test_a_charm_that_cannot_work_is_refused_with_its_cause(keys, fault):
    entry = {"name": "New", "text": "New.", "family": "a", "rarity": "rare"} | tomllib.loads(keys)
    with pytest.raises(ContentError, match=rf"^charms\.toml: new: .*{fault}"):
        read(with_charm(entry))


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("tour clocks", [20, 20], "one figure for each floor"),
        ("tour min_bets", [10, 20, 500], "lowest bet is over"),
        ("tour guest bob shoe", {"A": -5}, "unplayable shoe"),
        ("tour guest bob charm", "x", "no charm 'x'"),
        ("tour challenge dare charms", ["soft", "soft"], "a charm twice"),
        ("tour challenge dare charms", ["soft", "swan", "cheap", "watch", "busts"], "more charms than slots"),
        ("tour twist near guest", "ann", "has no start"),
        ("tour feat aces after", "far", "no earlier feat 'far'"),
        ("tour feat aces at_least", 0, "at_least must be"),
        ("tour feat aces figure", "x", "no figure 'x'"),
        ("dealers king banks", [["one"], ["one"]], "no earlier bank"),
        ("dealers king lines win", [], "no line for win"),
        ("dealers cat rule slow round_minutes", 0, "round_minutes must be"),
        ("dealers cat rule slow slots", 1, "does nothing here"),
    ],
)
def test_parts_that_do_not_fit_together_are_refused_with_their_cause(path, value, fault):
    with pytest.raises(ContentError, match=fault):
        read(spoiled(FILES, path.split(), value))


@cache
def real_entries():
    rules = [rule for dealer in REAL["dealers"].values() for rule in dealer["rule"].values()]
    starts = [each for kind in ("guest", "challenge", "twist") for each in REAL["tour"][kind].values()]
    return [*REAL["charms"].values(), *rules, *starts, *REAL["tour"]["tier"]]


def changed(entry, rng):
    """The entry with an odd value somewhere, or with a key of some other entry."""
    if rng.random() < 0.5:
        return spoiled(entry, rng.choice(list(paths(entry))), rng.choice(ODD))
    other = rng.choice(real_entries())
    keys = sorted(other.keys() - {"name", "text", "family", "rarity"})
    return entry | {key: other[key] for key in keys if rng.random() < 0.7}


def changed_files(rng):
    neighbours = rng.sample([name for name, charm in PLAN.charms.items() if charm.minds_its_place], 2)
    charms = {name: REAL["charms"][name] for name in neighbours}
    charms["new"] = REAL["charms"][rng.choice(list(PLAN.charms))]
    files = FILES | {"charms": FILES["charms"] | charms}
    others = ["dealers ant rule ties", "tour challenge dare", "tour guest bob", "tour"]
    path = rng.choice(["charms new"] * 6 + others).split()
    return spoiled(files, path, changed(copy.deepcopy(at(files, path)), rng)), list(charms)


def play_with(plan, charms, rng):
    run = Run.new(plan, Setup(1, "bob", 1, challenge="dare" * ("dare" in plan.challenges)))
    run.build = run.build._replace(charms=(), slots=3)
    for name in charms:
        run.build = run.build.with_charm(plan.charms[name], 10).moved(0, rng.randrange(3))
    assert run.doors and run.boss
    for script in rng.sample([*WINS, *["T6/T8/9/hit", "T8/TT//"] * 9], 4):
        run.place, run.opponent, run.ending = Place.TABLE, Opponent("ant", ("ties",)), None
        run.bank, run.full_bank, run.minutes, run.chips = rng.choice([1, 10**9]), 10**9, 20, 1000 * CHIP
        run.multiplier = max(run.multiplier, 1)
        assert run_from_dict(plan, run_as_dict(run)).build == run.build
        record = Record.of(round_ := played(run, script))
        assert Record.from_dict(json.loads(json.dumps(record.as_dict()))).replay().take == round_.take
        scoring, _reward = run.book(round_, [])
        assert all(act_text(run, act) for act in scoring.acts)
        for held in run.build.charms:
            charm = plan.charms[held.id]
            assert "{" not in charm_text(charm, held) + judge_note(charm, held) + face_text(run, held)


@pytest.mark.parametrize("seeds", [range(100), pytest.param(range(100, 700), marks=pytest.mark.slow)])
def test_whatever_loads_can_be_held_played_and_saved(seeds):
    counts = Counter()
    for seed in seeds:
        files, charms = changed_files(rng := random.Random(seed))
        try:
            plan = read(files)
        except ContentError:
            counts["refused"] += 1
        else:
            play_with(plan, charms, rng)
            counts["played"] += 1
    assert min(counts["refused"], counts["played"]) > len(seeds) / 5


@pytest.mark.parametrize(
    "picture", ["charms/swan", "guests/twins", "dealers/owl", "emblems/owl", "tricks/burn"]
)
def test_a_missing_picture_is_named(tmp_path, picture):
    for folder in "charms", "guests", "dealers", "emblems", "tricks":
        shutil.copytree(ASSETS / "art" / folder, tmp_path / folder)
    check_pictures_and_families(PLAN, tmp_path)
    (tmp_path / f"{picture}.svg").unlink()
    with pytest.raises(ContentError, match=f"art/{picture}.svg is missing"):
        check_pictures_and_families(PLAN, tmp_path)


def test_a_family_without_a_name_stops_the_loading(monkeypatch):
    plan = replace(PLAN, charms={"swan": replace(PLAN.charms["swan"], family="birds")})
    monkeypatch.setattr("game.modes.tour.plan.read_plan", lambda *_files: plan)
    with pytest.raises(ContentError, match="swan: the family 'birds' has no name"):
        load_plan.__wrapped__()


def test_the_texts_that_are_checked_are_those_that_translators_get():
    assert set(texts_of(PLAN)) == {text for file in REAL.values() for text in translations._tour_texts(file)}


def compiled(texts):
    catalogue, file = Catalog(fuzzy=False), BytesIO()
    for text, translated in texts.items():
        catalogue.add(text, translated)
    write_mo(file, catalogue)
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "translated", "fault"),
    [
        ("Tick.", "", "'Tick.' has no translation"),
        ("The Owl", "{name}", "other fields"),
        (PLAN.charms["dice"].text, "{times}", "other fields"),
        (PLAN.charms["dice"].text, "{adds", "expected '}'"),
    ],
)
def test_a_translation_that_is_missing_or_has_other_fields_is_named(tmp_path, text, translated, fault):
    same = {each: each for each in texts_of(PLAN)}
    whole = compiled(same)
    for folder, swedish in (
        ("whole", whole),
        (
            "faulty",
            compiled(same | {text: translated})
            if translated
            else compiled({each: each for each in same if each != text}),
        ),
    ):
        for code in translations.TRANSLATED:
            (messages := tmp_path / folder / code / "LC_MESSAGES").mkdir(parents=True)
            (messages / "messages.mo").write_bytes(swedish if code == "sv" else whole)
    check_translations(PLAN, tmp_path / "whole")
    with pytest.raises(ContentError, match=f"^locale/sv: .*{fault}"):
        check_translations(PLAN, tmp_path / "faulty")


def test_a_language_without_a_catalogue_is_named(tmp_path):
    with pytest.raises(ContentError, match=r"^locale/de: .* has no translation"):
        check_translations(PLAN, tmp_path)
