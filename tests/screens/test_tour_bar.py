"""The doors, the bar and the lift."""

from concurrent.futures import Future

import pytest
from game.rules.tour.offers import Kind

from game.modes.tour import Tour
from game.modes.tour import game as tour_game
from game.rules import CHIP
from game.rules.tour.run import Place
from game.screens.pilot import Pilot
from game.screens.tour.bar import BarScene
from game.screens.tour.doors import Doors
from game.screens.tour.keeper import KEEPER
from game.screens.tour.lift import Lift
from game.states import Betting
from game.store import Store
from game.view import dealer_sheet
from game.view.dealer_arms import ELBOW_HEIGHT
from game.view.rooms.scenes import FLOOR_Y
from game.words import number
from game.words.tour import edge_text, item_name, prize_text, rule_text
from tests.device.virtual import Virtual
from tools.gallery_tour import fill_slots, rest, resume, run_after


@pytest.fixture(autouse=True)
def quick_edges(monkeypatch):
    """A tenth for each row of pays, solved at once unless a test puts its own `Future` in the list."""
    held = []

    def solve(_coach, rules):
        if held:
            return held.pop()
        solved = Future()
        solved.set_result(len(rules.pays) / 10)
        return solved

    monkeypatch.setattr(tour_game, "solve_edge", solve)
    return held


def reads(game):
    return " ".join(game.texts)


def charms(tour):
    return [held.id for held in tour.run.build.charms]


def hold_saves(game, monkeypatch):
    saved = Future()
    monkeypatch.setattr(game.navigator.store, "commit", lambda: saved)
    return saved


def paying_place(tour):
    """Of the gilding, which always adds a row of pays."""
    return next(place for place, item in enumerate(tour.bar.shelf) if item.kind is Kind.GILD)


def test_a_first_run_opens_at_the_doors_with_all_that_the_choice_needs(window):
    game = window()
    game.click("tour")
    run, shown = game.game.run, reads(game)
    assert isinstance(game.state.page, Doors)
    for opponent, table in (run.doors[0], 0), (run.doors[1], 0), (run.boss, 1):
        assert run.plan.dealers[opponent.dealer].name in shown and rule_text(run.plan, opponent) in shown
        assert number(run.bank_of(opponent, table)) in game.texts
    assert all(prize_text(run, door.prize) in shown for door in run.doors)
    assert {str(run.minutes), number(run.chips // CHIP)} <= set(game.texts)


@pytest.mark.parametrize("device", ["keyboard", "mouse", "touch", "pad"])
def test_the_second_door_by_every_device(window, device):
    game = window()
    tour = resume(game, run_after(0))
    wanted = tour.run.doors[1]
    if device == "pad":
        with Virtual(game) as pad:
            pad.press("right", "a")
    elif device == "keyboard":
        game.press("right", "space")
    else:
        (game.click if device == "mouse" else game.touch)("door 1")
    game.until(lambda: isinstance(game.state, Betting))
    assert tour.run.opponent == wanted


def test_a_door_is_saved_before_the_table_shows(window, monkeypatch):
    game = window()
    resume(game, run_after(0))
    saved = hold_saves(game, monkeypatch)
    game.press("space", "space", "right", "space")
    game.wait(2)
    assert isinstance(game.state.page, Doors)
    saved.set_result(None)
    game.until(lambda: isinstance(game.state, Betting))


@pytest.mark.parametrize("device", ["keyboard", "mouse", "touch", "pad"])
def test_buying_by_every_device_and_resuming_after_it(window, device):
    store = Store()
    game = window(store=store)
    tour = resume(game, run_after(1))
    item, before = tour.bar.shelf[1], tour.run.chips
    if device == "pad":
        with Virtual(game) as pad:
            pad.press("a", "right", "a")
    elif device == "keyboard":
        game.press("space", "right", "space")
    elif device == "mouse":
        game.click("shelf 1")
    else:
        game.touch("shelf 1")
        assert not tour.run.sold_out and f"Buy for {tour.bar.price(item)} chips" in reads(game)
        game.touch("shelf 1")
    assert charms(tour)[1:] == [item.name] and tour.run.chips == before - tour.bar.price(item) * CHIP
    game = window(store=store)
    game.click("continue")
    assert (
        isinstance(game.state.page, BarScene) and charms(game.game) == charms(tour) and "SOLD" in game.texts
    )


def test_a_purchase_is_saved_before_anything_of_it_shows(window, monkeypatch):
    game = window()
    tour = resume(game, run_after(1))
    place, saved = paying_place(tour), hold_saves(game, monkeypatch)
    game.click(f"shelf {place}")
    game.wait(2)
    assert tour.run.sold_out == [place]
    assert "2,000" in game.texts and "SOLD" not in game.texts and "was" not in reads(game).split()
    saved.set_result(None)
    rest(game)
    assert "SOLD" in game.texts and number(tour.run.chips // CHIP) in game.texts


def test_the_keepers_hands_stay_over_the_counter(window):
    game = window()
    resume(game, run_after(1))
    keeper, poses = game.state.page._keeper, set()
    game.on_frame = lambda: poses.update(keeper._arms.items())
    game.click("shelf 0")
    rest(game)
    scale = KEEPER.height / dealer_sheet.HEIGHT
    arms = [dealer_sheet.arm(keeper._sheet, pose, side, scale) for side, pose in poses]
    lowest = max(arm.top + arm.surface.get_bounding_rect().bottom for arm in arms) - ELBOW_HEIGHT * scale
    assert len(arms) > 2 and KEEPER.bottom + lowest < FLOOR_Y


def test_the_edge_is_not_previewed_but_the_shoe_is(window):
    game = window()
    tour = resume(game, run_after(1))
    before = tour.edge
    game.press("space", "down")
    added = tour.bar.shelf[4]
    had = tour.run.build.shoe["A23456789T".index(added.name)]
    assert f"{had}›{had + tour.bar.cards_moved(added)}" in game.texts
    game.press("left")
    assert [text for text in game.texts if "%" in text] == [edge_text(before)]
    game.press("space")
    rest(game)
    assert tour.edge > before and {edge_text(tour.edge), f"was {edge_text(before)}"} <= set(game.texts)


def test_a_purchase_waits_for_the_edge_of_the_one_before(window, quick_edges):
    game = window()
    tour = resume(game, run_after(1))
    solving, before = Future(), tour.edge
    quick_edges.append(solving)
    game.click("shelf 0", "shelf 1")
    game.wait(2)
    assert tour.run.sold_out == [0]
    solving.set_result(before + 0.25)
    rest(game)
    first, second = tour.run.journal.purchases
    assert (first.edge_gain, second.edge_gain) == pytest.approx((0.25, tour.edge - before - 0.25))


@pytest.mark.parametrize("key", ["space", "return", "h", "s"])
def test_mashing_on_from_the_table_buys_sells_and_leaves_nothing(window, key):
    game = window(cards="AS 9H KD 7C")
    run = run_after(0)
    run.open_door(0)
    run.bank = 1
    tour = resume(game, run)
    game.settle()
    game.tap("space")
    while not (isinstance(game.state.page, BarScene) and game.state.page.age > 6):
        game.tap(key)
        game.wait(0.15)
        assert game.stage.now < 60
    assert tour.run.place is Place.BAR and not tour.run.sold_out and len(charms(tour)) == 1


def test_selling_takes_a_second_press_that_is_no_double_click(window):
    game = window()
    tour = resume(game, run_after(1))
    price = tour.bar.sale_price(tour.run.build.charms[0])
    for _click in range(2):
        game.frame(*game.mouse_events("charm 0"))
    assert charms(tour) and f"Press again to sell it for {price} chips." in reads(game)
    game.press("right", "left", "space")
    assert charms(tour)
    game.press("space")
    assert not charms(tour) and tour.run.chips == (2_000 + price) * CHIP


def test_buying_with_full_slots_leads_to_a_sale_and_can_be_called_off(window):
    game = window()
    tour = resume(game, fill_slots(run_after(1)))
    held, wanted = charms(tour), tour.bar.shelf[0]
    game.click("shelf 0")
    assert f"buy: {item_name(tour.run.plan, wanted)}" in reads(game)
    game.press("backspace")
    assert "buy:" not in reads(game) and charms(tour) == held
    game.click("shelf 0")
    game.press("right", "space", "space")
    rest(game)
    assert charms(tour) == [held[0], *held[2:], wanted.name]


def test_no_charm_is_sold_for_one_that_would_still_be_too_dear(window):
    game = window()
    run = fill_slots(run_after(1, chips=0))
    run.build = run.build._replace(charms=(*run.build.charms[:4], run.build.charms[4]._replace(paid=9_000)))
    tour = resume(game, run)
    game.click("shelf 0")
    game.press("space", "space")
    assert len(charms(tour)) == 5 and "You do not have the chips for that." in reads(game)


def test_refusals_say_why_and_a_reroll_costs_more_each_time(window):
    game = window()
    tour = resume(game, run_after(1))
    first, shelf = tour.bar.reroll_price, tour.bar.shelf
    game.click("reroll")
    rest(game)
    assert tour.bar.shelf != shelf and tour.bar.reroll_price > first
    assert f"New goods: {tour.bar.reroll_price}" in game.texts
    assert all(item_name(tour.run.plan, item) in reads(game) for item in tour.bar.shelf)
    tour = resume(game, run_after(1, chips=first))
    game.click("reroll")
    assert (
        f"You must keep {tour.bar.kept_back} chips for the next bet." in reads(game) and not tour.run.rerolls
    )


def test_the_stick_reaches_everything_at_the_doors_and_the_bar(window):
    game = window()
    for banks in 0, 1:
        resume(game, run_after(banks))
        page = game.state.page
        buttons = page.buttons()
        reached, waiting = set(), [buttons[0]]
        while waiting:
            start = waiting.pop()
            for direction in (1, 0), (-1, 0), (0, 1), (0, -1):
                page.focus = start.name
                page.steer(buttons, start, direction)
                if page.focus not in reached:
                    reached.add(page.focus)
                    waiting.append(page.focused(buttons))
        assert reached == {button.name for button in buttons}


@pytest.mark.parametrize("hurried", [False, True])
def test_the_lift_climbs_after_a_boss_and_a_press_hurries_it_and_opens_no_door(window, hurried):
    game = window()
    tour = resume(game, run_after(2))
    game.click("leave")
    game.until(lambda: isinstance(game.state.page, Lift))
    began = game.stage.now
    while isinstance(game.state.page, Lift):
        game.tap("space") if hurried else game.frame()
    assert (game.stage.now - began < 1) == hurried
    game.tap("space")
    assert isinstance(game.state.page, Doors) and (tour.run.place, tour.run.floor_number) == (Place.DOORS, 2)


def test_the_bar_names_the_boss_and_leads_to_that_table(window):
    game = window()
    tour = resume(game, run_after(1))
    boss = tour.run.boss
    assert rule_text(tour.run.plan, boss) in reads(game)
    game.click("leave")
    game.until(lambda: isinstance(game.state, Betting))
    assert Tour.load("tour", tour.store, tour.coach).run.opponent == boss


def test_a_demo_shops_and_gets_through_the_bar_the_lift_and_the_doors(window):
    game = window()
    tour = resume(game, run_after(2))
    pilot = Pilot(game.table, thinks=0.3)
    game.on_frame = lambda: pilot.update(game.step)
    game.until(lambda: isinstance(game.state, Betting))
    assert len(tour.run.journal.purchases) == 1 and tour.run.table == 2


def test_down_leads_from_the_goods_straight_to_the_way_out(window):
    game = window()
    resume(game, run_after(1))
    game.state.page.focus = "reroll"
    game.press("down", "down")
    assert game.state.page.focus == "leave"


def test_the_set_bets_follow_a_change_of_language(window):
    game = window()
    resume(game, run_after(1))
    game.click("leave")
    game.until(lambda: isinstance(game.state, Betting))
    english = [game.button(f"bet {n}").label for n in range(3)]
    game.navigator.use_language("de")
    assert english == ["Lowest", "Suggested", "Highest"] and not set(english) & set(game.texts)
