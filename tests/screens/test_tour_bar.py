"""The doors, the bar and the lift."""

from concurrent.futures import Future

import pytest

from game.modes.tour import Tour, load_plan
from game.modes.tour import game as tour_game
from game.rules import CHIP, Move
from game.rules.tour.bar import SLOT_MINUTES
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.judge import ChangedHand
from game.rules.tour.plan import SLOTS
from game.rules.tour.run import Place
from game.screens.pilot import Pilot
from game.screens.tour.bar import shelves
from game.screens.tour.bar.screen import BarScene
from game.screens.tour.doors import Doors
from game.screens.tour.lift import Lift
from game.states import Betting
from game.store import Store
from game.view.drawing.canvas import Canvas
from game.view.rooms.scenes import FLOOR_Y, back_bar
from game.view.table import dealer_sheet
from game.view.table.dealer_arms import ELBOW_HEIGHT
from game.words import number
from game.words.tour import buy_in_text, charm_text, edge_text, item_name, prize_text, rule_text, short_number
from tests.device.virtual import Virtual
from tests.view.faults import faults
from tools.gallery_tour import built, buy, fill_slots, rest, restocked, resume, run_after


def solved(answer):
    future = Future()
    future.set_result(answer)
    return future


@pytest.fixture(autouse=True)
def quick_edges(monkeypatch):
    """A tenth for each row of pays, solved at once unless a test puts its own `Future` in the list."""
    held = []

    def solve(_coach, table):
        return held.pop() if held else solved(len(table[1].rows) / 10)

    monkeypatch.setattr(tour_game, "ask_edge", solve)
    monkeypatch.setattr("game.modes.tour.edge.ask_edge", solve)
    monkeypatch.setattr(tour_game, "ask_changed_hand", lambda *_builds: solved(None))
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


def point_at(game, name):
    game.frame(game.mouse_events(name)[0])


def assert_announced(game, run, opponent, table):
    shown = reads(game)
    assert run.plan.dealers[opponent.dealer].name.lower() in shown.lower()
    for phase in range(len(opponent.rules)):
        assert rule_text(run.plan, opponent, phase) in shown
        assert number(run.bank_of(opponent, table, phase)) in game.texts


def test_a_first_run_opens_at_the_doors_with_all_that_the_choice_needs(window):
    game = window()
    game.click("tour")
    run, shown = game.game.run, reads(game)
    assert isinstance(game.state.page, Doors)
    for opponent in run.doors:
        assert_announced(game, run, opponent, 0)
    assert_announced(game, run, run.boss, 1)
    assert all(prize_text(run, door.prize) in shown for door in run.doors)
    assert {str(run.minutes), number(run.chips // CHIP)} <= set(game.texts)


@pytest.mark.parametrize("device", ["keyboard", "mouse", "touch", "pad"])
def test_the_third_door_by_every_device(window, device):
    game = window()
    tour = resume(game, run_after(0))
    wanted = tour.run.doors[2]
    if device == "pad":
        with Virtual(game) as pad:
            pad.press("right", "right", "a")
    elif device == "keyboard":
        game.press("right", "right", "space")
    else:
        (game.click if device == "mouse" else game.touch)("door 2")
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
    price = tour.bar.price(item)
    if device == "pad":
        with Virtual(game) as pad:
            pad.press("right", "right", "a")
    elif device == "keyboard":
        game.press("right", "right", "space")
    elif device == "mouse":
        buy(game, "shelf 1")
    else:
        game.touch("shelf 1")
        assert not tour.run.visit.sold_out and f"Buy for {tour.bar.price(item)} chips" in reads(game)
        game.touch("shelf 1")
    assert charms(tour)[1:] == [item.name] and tour.run.chips == before - price * CHIP
    game = window(store=store)
    game.click("continue")
    assert (
        isinstance(game.state.page, BarScene) and charms(game.game) == charms(tour) and "SOLD" in game.texts
    )


@pytest.mark.parametrize(
    "call_off", [lambda game: game.press("backspace"), lambda game: point_at(game, "shelf 0")]
)
def test_one_click_or_a_bounce_buys_nothing_and_can_be_called_off(window, call_off):
    game = window()
    tour = resume(game, run_after(1))
    for _bounce in range(2):
        game.frame(*game.mouse_events("shelf 1"))
    assert "Buy?" in game.texts and "Click again to buy it" in reads(game)
    call_off(game)
    assert "Buy?" not in game.texts
    game.wait(0.6)
    game.frame(*game.mouse_events("shelf 1"))
    game.wait(0.3)
    assert not tour.run.visit.sold_out
    game.frame(*game.mouse_events("shelf 1"))
    assert tour.run.visit.sold_out == [1]


def test_a_purchase_is_saved_before_anything_of_it_shows(window, monkeypatch):
    game = window()
    tour = resume(game, run_after(1))
    place, saved = paying_place(tour), hold_saves(game, monkeypatch)
    buy(game, f"shelf {place}")
    game.wait(2)
    assert tour.run.visit.sold_out == [place]
    assert "2,000" in game.texts and "SOLD" not in game.texts and "was" not in reads(game).split()
    saved.set_result(None)
    rest(game)
    assert "SOLD" in game.texts and number(tour.run.chips // CHIP) in game.texts


def test_the_keepers_hands_stay_over_the_counter(window):
    game = window()
    resume(game, run_after(1))
    keeper, poses = game.state.page._keeper, set()
    game.on_frame = lambda: poses.update(keeper._arms.items())
    buy(game, "shelf 0")
    rest(game)
    box = back_bar(tall=False).keeper
    scale = box.height / dealer_sheet.HEIGHT
    arms = [dealer_sheet.arm(keeper._sheet, pose, side, scale) for side, pose in poses]
    lowest = max(arm.top + arm.surface.get_bounding_rect().bottom for arm in arms) - ELBOW_HEIGHT * scale
    assert len(arms) > 2 and box.bottom + lowest < FLOOR_Y


def test_the_edge_is_not_previewed_but_the_shoe_is(window):
    game = window()
    tour = resume(game, run_after(1))
    before = tour.edge
    game.press("up", "down")
    added = tour.bar.shelf[4]
    had = tour.run.build.shoe["A23456789T".index(added.name)]
    assert f"{had}›{had + tour.bar.cards_moved(added)}" in game.texts
    game.state.page.focus = f"shelf {paying_place(tour)}"
    assert [text for text in game.texts if "%" in text] == [edge_text(before)]
    game.press("space")
    rest(game)
    assert tour.edge > before and {edge_text(tour.edge), f"was {edge_text(before)}"} <= set(game.texts)


def test_a_purchase_waits_for_the_edge_of_the_one_before(window, quick_edges):
    game = window()
    tour = resume(game, run_after(1))
    solving, before = Future(), tour.edge
    quick_edges.append(solving)
    buy(game, "shelf 0", "shelf 1")
    game.wait(2)
    assert tour.run.visit.sold_out == [0]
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
    assert tour.run.place is Place.BAR and not tour.run.visit.sold_out and len(charms(tour)) == 1


@pytest.mark.parametrize("gap", [0.1, 0.4, 1.5])
@pytest.mark.parametrize("start", ["", "edge", "charm 4", "shelf 0"])
def test_no_number_of_presses_of_one_button_buys_anything(window, start, gap):
    """With full slots, the first press on a charm for sale only asks which one to sell."""
    game = window()
    tour = resume(game, run_after(1) if start == "charm 4" else fill_slots(run_after(1)))
    game.state.page.focus, held = start, charms(tour)
    for _press in range(6):
        if tour.run.place is Place.BAR:
            game.tap("space")
            game.wait(gap)
    assert (charms(tour), tour.run.journal.purchases) == (held, [])


def test_the_exit_is_named_and_has_a_control_of_its_own(window):
    game = window()
    tour = resume(game, run_after(1, chips=100))
    assert {"LEAVE THE BAR", "S"} <= set(game.texts)
    game.press("s")
    assert tour.run.place is not Place.BAR


def test_chips_beyond_the_buy_in_are_announced_and_seen_to_become_score(window):
    game, most = window(), load_plan().buy_in(1)
    tour = resume(game, run_after(1, chips=most + 25))
    score = tour.run.score
    point_at(game, "leave")
    assert f"Keep up to {most}" in game.texts and buy_in_text(tour.run) in reads(game)
    game.tap("s")
    game.until(lambda: "+250 points" in game.texts)
    game.until(lambda: tour.run.place is not Place.BAR)
    assert (tour.run.chips, tour.run.score) == (most * CHIP, score + 250)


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
    assert "Now choose one of your charms to sell." in reads(game)
    game.press("down")
    assert f"buy: {item_name(tour.run.plan, wanted)}" in reads(game)
    game.press("backspace")
    assert "buy:" not in reads(game) and charms(tour) == held
    game.click("shelf 0")
    game.press("down", "right", "space", "space")
    rest(game)
    assert set(charms(tour)) == {held[0], *held[2:], wanted.name}


def test_no_charm_is_sold_for_one_that_would_still_be_too_dear(window):
    game = window()
    run = fill_slots(run_after(1, chips=0))
    run.build = run.build._replace(charms=(*run.build.charms[:4], run.build.charms[4]._replace(paid=9_000)))
    tour = resume(game, run)
    game.click("shelf 0")
    game.press("down", "space", "space")
    assert len(charms(tour)) == 5 and "You do not have the chips for that." in reads(game)


def test_a_reroll_costs_a_minute_on_the_clock_and_never_the_last_ones(window):
    game = window()
    tour = resume(game, run_after(1))
    minutes, chips, shelf = tour.run.minutes, tour.run.chips, tour.bar.shelf
    point_at(game, "reroll")
    assert {f"{minutes} › {minutes - 1}", "New goods: 1 minute"} <= set(game.texts)
    game.click("reroll")
    rest(game)
    point_at(game, "edge")
    assert tour.bar.shelf != shelf and tour.run.chips == chips and str(minutes - 1) in game.texts
    assert all(item_name(tour.run.plan, item) in reads(game) for item in tour.bar.shelf)
    run = run_after(1)
    run.minutes = 1
    tour = resume(game, run)
    game.click("reroll")
    assert "minutes for the next dealer." in reads(game) and not tour.run.visit.rerolls


def test_the_first_doors_tell_the_first_guest_s_rule(window):
    game = window()
    resume(game, run_after(0))
    assert "You play The Singer. Six cards win at once." in reads(game)


def test_the_third_door_warns_and_its_prize_waits_free_at_the_bar(window):
    game = window()
    run = resume(game, run_after(0)).run
    point_at(game, "door 2")
    assert game.texts.count("HARDER") == 1 and "twice their usual bank" in reads(game)
    run, hard = game.game.run, game.game.run.doors[2]
    usual = run.bank_of(hard._replace(hard=False), run.table)
    assert "BIGGER BANK" in game.texts and run.bank_of(hard, run.table) == pytest.approx(2 * usual, 0.05)
    run.open_door(2)
    run.break_bank()
    tour = resume(game, run)
    gift, chips = tour.run.visit.gift, tour.run.chips
    assert "Free" in game.texts and f"on the house: {item_name(run.plan, gift)}" in reads(game)
    point_at(game, "leave")
    assert "Your free prize is still on the shelf." in reads(game)
    game.click("shelf 0")
    rest(game)
    assert gift.name in charms(tour) and tour.run.chips == chips and "Free" not in game.texts


def test_a_second_copy_shows_its_level_and_new_text_and_needs_no_slot(window):
    game = window()
    run = fill_slots(run_after(1))
    charm = run.plan.charms[run.build.charms[0].id]
    run.visit.shelf[0] = Item(Kind.CHARM, charm.id)
    tour = resume(game, run)
    raised = f"{charm.name}, level 2", charm_text(charm, Held(charm.id, 0, level=2))
    point_at(game, "shelf 0")
    assert "Up to level 2" in game.texts and all(text in reads(game) for text in raised)
    buy(game, "shelf 0")
    rest(game)
    point_at(game, "charm 0")
    assert len(charms(tour)) == 5 and all(text in reads(game) for text in raised)


def test_the_sixth_slot_is_bought_from_the_shelf_and_takes_a_sixth_charm(window):
    game = window()
    tour = resume(game, restocked(fill_slots(run_after(1))))
    minutes = tour.run.minutes
    assert f"−{SLOT_MINUTES} minutes" in game.texts
    for goods in "shelf 8", "shelf 1":
        buy(game, goods)
        rest(game)
    assert len(charms(tour)) == SLOTS + 1 and str(minutes - SLOT_MINUTES) in game.texts
    point_at(game, f"charm {charms(tour).index(tour.bar.shelf[1].name)}")
    assert item_name(tour.run.plan, tour.bar.shelf[1]) in game.texts


@pytest.mark.parametrize("device", ["keyboard", "mouse", "touch", "pad"])
def test_one_appraisal_a_visit_by_every_device_and_after_resuming(window, device):
    game = window()
    tour = resume(game, run_after(1))
    goods = f"shelf {paying_place(tour)}"
    game.state.page.focus = goods
    point_at(game, "appraise")
    assert "Once a visit" in reads(game)
    if device == "pad":
        with Virtual(game) as pad:
            pad.press("x")
    elif device == "keyboard":
        game.press("d")
    else:
        (game.click if device == "mouse" else game.touch)("appraise")
    rest(game)
    before, after = edge_text(tour.edge), edge_text(tour.edge + 0.1)
    assert f"It would take your edge from {before} to {after}." in reads(game) and not tour.run.visit.sold_out
    resume(game, tour.run)
    point_at(game, "shelf 4")
    assert f"{before} › {after}" in game.texts and "Appraise" not in game.texts


def test_the_changed_hand_is_laid_out_once_solved_and_the_bar_does_not_wait(window, monkeypatch):
    game, solving, drawn, card = window(), Future(), set(), Canvas.card
    monkeypatch.setattr(tour_game, "ask_changed_hand", lambda *_builds: solving)
    monkeypatch.setattr(Canvas, "card", lambda *args: drawn.add(args[1]) or card(*args))
    tour = resume(game, run_after(1))
    buy(game, "shelf 0")
    game.click("reroll")
    game.wait(2)
    assert tour.run.visit.rerolls == 1 and "Sleeve" not in game.texts
    solving.set_result(ChangedHand("T6", "9", "7", Move.HIT, Move.SWAP_SECOND))
    rest(game)
    assert {"Was: Hit", "Now: Swap the 6", "Sleeve"} <= set(game.texts) and {"TS", "6H", "9D", "7C"} <= drawn
    point_at(game, "changed hand")
    assert "the right move was Hit. Now it is Swap the 6." in reads(game)


def test_the_bar_marks_every_charm_that_the_boss_would_hold(window):
    game = window()
    tour = resume(game, built(run_after(9, seed=2)))
    hostages = tour.bar.next_hostages
    assert_announced(game, tour.run, tour.run.boss, 9)
    assert len(hostages) == 2 and game.state.page.belongings.hostages == hostages
    point_at(game, "leave")
    assert ", ".join(tour.run.plan.charms[charm].name for charm in hostages) in reads(game)


@pytest.mark.parametrize("dealers", [35, 70, 150])
def test_no_price_is_cut_off_in_endless_play(window, dealers):
    game = window()
    tour = resume(game, built(run_after(dealers, chips=10**9)))
    assert {short_number(tour.bar.price(item)) for item in tour.bar.shelf} <= set(game.texts)
    for thing in "shelf 0", "charm 0", "leave":
        point_at(game, thing)
        assert not faults(game)


def test_long_amounts_are_shortened():
    amounts = 999_999, 1_000_000, 12_460_000, 999_900_000, 5 * 10**12, 27 * 10**16
    assert list(map(short_number, amounts)) == ["999,999", "1M", "12.5M", "1B", "5T", "2.7e17"]


@pytest.mark.parametrize(
    "item", [Item(Kind.ADD, "7"), Item(Kind.ADD, "T"), Item(Kind.BURN, "5"), Item(Kind.TURN, "T", "A")]
)
def test_work_on_the_shoe_shows_as_many_cards_as_it_moves(window, monkeypatch, item):
    game, run, drawn, card = window(), run_after(1), [], Canvas.card
    run.build, run.visit.shelf[4] = run.build.with_cards({"5": -3}), item
    bar = resume(game, run).bar
    monkeypatch.setattr(Canvas, "card", lambda *args: drawn.append(args[1][0]) or card(*args))
    shelves.Ware.at(bar, 4).draw(game.stage.canvas, run.plan, lit=False, zoom=1)
    assert len([rank for rank in drawn if rank != item.into]) == max(bar.cards_moved(item), 1)


def test_the_lift_shows_the_floors_in_the_order_of_the_run(window, monkeypatch):
    game, run, rooms = window(), run_after(2), []
    monkeypatch.setattr(game.stage.canvas, "backdrop", rooms.append)
    run.floors = 0, 3, 1, 2, 4
    names = [run.plan.floors[index].name for index in run.floors]
    resume(game, run)
    game.click("leave")
    game.until(lambda: isinstance(game.state.page, Lift))
    assert [text for text in game.texts if text in names] == names
    assert rooms[-1].floors == run.floors
    game.until(lambda: isinstance(game.state.page, Doors))
    assert f"FLOOR 2: {names[1].upper()}" in game.texts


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
    assert_announced(game, tour.run, boss, 1)
    assert "bets of {} to {}".format(*tour.bar.next_limits) in reads(game)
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
    game.press("down")
    assert game.state.page.focus == "leave"


def test_the_set_bets_follow_a_change_of_language(window):
    game = window()
    resume(game, run_after(1))
    game.click("leave")
    game.until(lambda: isinstance(game.state, Betting))
    english = [game.button(f"bet {n}").label for n in range(3)]
    game.navigator.use_language("de")
    assert english == ["Lowest", "Suggested", "Highest"] and not set(english) & set(game.texts)
