"""The Tour's table: what it shows, and when."""

import random
from concurrent.futures import Future
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.device.intents import Device, Intent, Press, meanings
from game.rules import CHIP, Move
from game.rules.events import TakeCounted
from game.rules.tour.betting import rounds_to_break
from game.rules.tour.judge import ORDINARY, VerdictKind
from game.rules.tour.multiplier import CHOICES_A_BRILLIANT
from game.rules.tour.question import by_value
from game.rules.tour.run import Place
from game.rules.tricks import Trick
from game.screens import showpieces
from game.screens.history import History
from game.screens.pilot import Pilot
from game.screens.tour.table.take import SIZES
from game.states import Betting, PlayerTurn
from game.view.table.dealer import Mood
from game.words import number, percent
from game.words.tour import pace_text
from game.words.tour_verdicts import reason_text, what_the_judge_counts
from tools.gallery_stage import PLAIN_WIN, sit, with_bank

LOSS = "KS TH 8H QC 8D"
TWELVE = "TS 6H 2H 9C 2S 3D 4D 5D KD"


@pytest.fixture
def game(window):
    return window()


def listen(game):
    heard = []
    game.stage.audio.play = lambda name, pan: heard.append(name)
    return heard


def pockets(*tricks):
    return lambda tour: setattr(tour.run, "pockets", list(tricks))


def rack(game):
    return by_value(list(game.context.seen.left(game.context.hud.rules).elements()))


def test_one_press_deals_the_suggested_bet_and_the_bar_has_four_moves(game):
    sit(game, TWELVE)
    suggested = game.game.suggested_bet
    game.play("space")
    assert game.game.round.bets[0].main == suggested
    assert [button.name for button in game.state.controls()] == [
        "hit",
        "stand",
        "double",
        "split",
        "hint",
        "chart",
        "swap-first",
    ]


def test_the_free_figures_are_in_sight_and_the_charms_that_would_fire_are_lit(game):
    hud = sit(game, "7S 6H KH 9C 2D")
    game.play("space")
    assert {percent(game.game.question.bust_chance), number(hud.outlook.take)} <= set(game.texts)
    assert hud.outlook.take > game.game.round.bets[0].main * game.game.multiplier
    assert set(filter(hud.rail.holds, hud.rail.lit)) == {"lucky-seven", "horseshoe"}
    assert [card.gilding for card in game.context.tableau.hands[0].cards] == [1, 0]


def test_the_table_says_what_one_more_card_could_pay_and_how_often_standing_wins(game):
    hud = sit(game, TWELVE)
    game.play("space")
    game.until(hud.outlook.standing_win.done)
    game.frame()
    assert f"Standing wins: {percent(hud.outlook.standing_win.result())}" in game.texts
    assert f"if won: about {number(hud.outlook.usual_takes[Move.DOUBLE])}" in game.texts
    assert f"If 7 comes: {number(hud.outlook.better.take)}" in game.texts
    assert game.button("double").tip.text.endswith("Charms pay on the first bet.")


@pytest.mark.parametrize("key", "hsd")
def test_the_figures_go_as_soon_as_the_hand_changes(game, key):
    hud = sit(game, TWELVE)
    game.play("space")
    game.tap(key)
    game.until(lambda: game.state.asking or hud.outlook)
    assert game.state.asking and bool(hud.outlook) == (key == "h")
    assert key != "h" or percent(game.game.question.bust_chance) in game.texts


def test_the_rails_things_stand_clear_of_the_hand_and_a_used_trick_leaves_no_tip(game):
    hud = sit(game, TWELVE, pockets(Trick.LOOK_HOLE))
    assert game.button("pocket 1").tip.title == "Empty pocket"
    game.play("space")
    outline = game.context.tableau.hands[0].fan.box.inflate(16, 16)
    assert all(game.button(f"charm {held.id}").box.top >= outline.bottom for held in hud.rail.charms)
    game.click("trick 0")
    game.settle()
    assert not hud.rail.pockets and "Empty pocket" not in game.texts


def test_a_bet_that_could_end_the_run_says_so(game):
    sit(game, LOSS, lambda tour: setattr(tour.run, "chips", tour.run.rules.max_bet * CHIP))
    warning = "If you lose this bet, you are out of chips."
    assert game.state.prompt() is None
    game.press("3")
    assert game.state.prompt()[0] == warning


@pytest.mark.parametrize(
    ("field", "left", "moment"), [("chips", 40 * CHIP, "lose"), ("minutes", 1, "missed")]
)
def test_the_dealer_speaks_of_midnight_only_at_midnight(game, field, left, moment):
    hud, spoken = sit(game, LOSS, lambda tour: setattr(tour.run, field, left)), []
    hud.speak = spoken.append
    game.play("3", "space", "s")
    assert game.game.ending and spoken == [moment]


def test_a_bet_that_the_player_preferred_is_laid_out_again(game):
    sit(game, LOSS, lambda tour: vars(tour.run).update(bank=10**5, full_bank=10**5))
    game.play("1", "space", "s")
    assert game.state.draft.total == game.game.rules.min_bet < game.game.suggested_bet


@pytest.mark.parametrize("seed", range(3))
def test_the_rack_counts_what_the_judge_counts_through_tricks_and_shuffles(game, seed):
    rng = random.Random(seed)
    hud = sit(game, "", with_bank(0.0001))
    game.stage.settings.speed = 3
    for _ in range(14):
        if isinstance(game.state, PlayerTurn):
            assert rack(game) == game.game.question.unseen
            trick = rng.choice(list(Trick))
            game.game.run.pockets, hud.rail.pockets = [trick], {0: trick}
            game.play(rng.choice("11hszx"))
        else:
            game.play("space")


def test_the_rack_never_counts_a_card_before_it_shows(game):
    sit(game, LOSS)
    whole, tableau, shown = sum(rack(game)), game.context.tableau, set()

    def check():
        shown.update(card.card for card in tableau.cards if card.face_up)
        assert whole - sum(rack(game)) == len(shown)

    game.on_frame = check
    game.play("space", "s")
    assert whole - sum(rack(game)) == 5


def pad(game, intent):
    game.table.handle(Press(meanings(intent, Device.PAD), Device.PAD))


def by_stick(game):
    """To the bar, round to its far end, up to the rail, and button 1."""
    game.context.cabinet = True
    for intent in (Intent.DOWN, Intent.LEFT, Intent.UP, Intent.HIT):
        game.table.handle(Press(meanings(intent, Device.PANEL), Device.PANEL))


@pytest.mark.parametrize(
    "use",
    [
        lambda game: game.tap("1"),
        lambda game: game.click("trick 0"),
        lambda game: game.touch("trick 0"),
        lambda game: (pad(game, Intent.DOWN), pad(game, Intent.HIT)),
        by_stick,
    ],
    ids=["key", "mouse", "touch", "pad", "cabinet"],
)
def test_a_trick_by_every_device(game, use):
    hud = sit(game, TWELVE, pockets(Trick.LOOK_HOLE))
    game.play("space")
    use(game)
    game.settle()
    assert game.context.tableau.hole == "9C" and not hud.rail.pockets and not game.game.choices


def test_a_trick_is_not_shown_until_it_is_saved(game):
    hud, slow = sit(game, TWELVE, pockets(Trick.LOOK_NEXT)), Future()
    game.play("space")
    game.game.store.commit = lambda: slow
    game.tap("1")
    game.wait(1)
    assert game.context.tableau.next_card is None and hud.rail.pockets
    slow.set_result(None)
    game.settle()
    assert game.context.tableau.next_card == "3D" and not hud.rail.pockets


def test_a_burn_and_a_swap_are_shown_resumed_and_kept_in_the_history(game):
    sit(game, TWELVE, pockets(Trick.BURN, Trick.SWAP))
    game.play("space", "1", "1")
    assert game.game.run.pockets == [Trick.SWAP]  # it keeps its own key
    game.play("2")
    counted = rack(game)
    game.context.take(game.game)
    assert [card.card for card in game.context.tableau.hands[0].cards] == ["TS", "4D"] and rack(
        game
    ) == counted
    game.play("s")
    game.navigator.push(History(game.navigator))
    texts = game.texts
    assert texts.index("Matchbook") < texts.index("Sleight of Hand") < texts.index("Stand")


def test_a_hint_says_its_cost_first_and_the_book_is_free(game):
    game.stage.settings.coach = "hints"
    hud = sit(game, PLAIN_WIN, with_bank(0.05))
    before = hud.multiplier.value
    game.play("space")
    game.press("c", "c", "t")
    assert game.context.presenter.chart_of(None)[0] == ORDINARY
    assert not game.game.aided and not game.button("stand").note and "does not raise" in " ".join(game.texts)
    game.press("t")
    assert game.game.aided and game.button("stand").note
    game.click(game.game.advice.result().best)
    assert hud.multiplier.value == before and hud.multiplier.verdict[0] == "Hinted: no rise"


@pytest.mark.parametrize(
    ("choose", "kind", "sound"),
    [
        (lambda ruling: ruling.best, VerdictKind.BRILLIANT, "brilliant"),
        (lambda ruling: ruling.book, VerdictKind.BOOK, "book-move"),
        (lambda ruling: min(ruling.values, key=ruling.values.get), VerdictKind.MISTAKE, "mistake"),
    ],
)
def test_a_verdict_is_stamped_heard_and_explained(game, choose, kind, sound):
    hud = sit(game, "KS 6H 9H TC 7D 2D 3D 4D", with_bank(0.0001))
    game.game.run.journal.choices = CHOICES_A_BRILLIANT
    game.play("space")
    heard, ruling, before = listen(game), game.game.advice.result(), hud.multiplier.value
    game.click(choose(ruling))
    assert game.game.verdict_on(game.game.choices[0]).kind is kind and sound in heard
    change = hud.multiplier.value - before
    assert hud.multiplier.value == game.game.multiplier and (change > 0) == (kind is VerdictKind.BRILLIANT)
    assert number(change, signed=True) in hud.multiplier.verdict[0]
    reason = game.game.reason(game.game.choices[0].advice).result()
    assert reason_text(game.game.run.plan, reason) in " ".join(game.texts)
    assert what_the_judge_counts() in game.button("multiplier").tip.text


def test_the_pace_follows_the_bet_on_the_table(game):
    sit(game, LOSS)
    for key, bet in zip("13", game.game.run.limits, strict=True):
        game.press(key)
        assert pace_text(bet, rounds_to_break(game.game.run, bet)) in " ".join(game.texts)


def test_the_player_gets_plain_chips_while_the_bank_loses_the_take(game):
    hud = sit(game, "7S TH KH 6C 7D TD", with_bank(0.001))
    tour, counted, chips, bank = game.game, [], game.game.bankroll, hud.bank.left.target
    game.play("space")
    bet = tour.round.bets[0].main
    game.on_frame = lambda: hud.take and counted.append((hud.take.text, hud.tableau.hands[0].net))
    game.play("s")
    figures = list(dict.fromkeys(text for text, _net in counted))
    assert figures[0] == number(bet) and figures[-2:] == [
        number(tour.scoring.take),
        number(tour.scoring.taken),
    ]
    assert {net for _text, net in counted} == {bet * CHIP} == {tour.bankroll - chips}
    assert tour.scoring.take > bet and hud.bank.left.target == bank - tour.scoring.taken


def test_verdicts_that_come_late_each_show_their_own_rise(game):
    hud = sit(game, "2S TH 2H 9C 2D 3D 3C", with_bank(0.0001))
    game.play("space")
    tour, hear, before = game.game, game.context.presenter.hear, hud.multiplier.value
    late = []
    game.context.presenter.hear = late.append
    game.play("h", "h")
    rises = []
    for choice in late:
        hear(choice)
        rises.append(hud.multiplier.value)
    assert before < rises[0] < rises[1] == tour.multiplier


def test_five_charms_fire_on_the_cards_at_a_rising_pitch_before_the_bank_moves(game):
    pilot = showpieces.tour_scoring(game.navigator, random.Random(1))
    hud, heard, jumped = game.context.hud, listen(game), set()
    bank, banners = hud.bank.left.target, []

    def watch():
        pilot.update(game.step)
        jumped.update(charm for charm, jump in hud.rail.jumps.items() if jump.moving)
        if "bank-hit" not in heard:
            assert hud.bank.left.target == bank and hud.dealer.mood is not Mood.BEATEN
        assert not hud.take or game.context.tableau.hands
        if (banner := hud.effects.banner) and banner.title == "Bank broken":
            banners.append((banner, banner.y))

    game.on_frame = watch
    game.until(lambda: game.state.page)
    notes = [name for name in heard if name.startswith("count-")]
    assert len(jumped) == 5 and len(notes) > 5 and notes == sorted(notes)
    order = [heard.index(name) for name in (notes[0], "strike", "bank-hit", "bank-break", "rewind")]
    assert order == sorted(order)
    steps = [y - was for (_, was), (_, y) in pairwise(banners)]
    assert banners[0][0] is banners[-1][0] and 0 < max(steps) < sum(steps) / 2  # one banner, which glides
    run = game.game.run
    shown = hud.score.target, hud.clock.minutes.target, game.context.tableau.bankroll.target
    assert shown == (run.score, run.minutes, run.chips)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(("share", "size"), list(zip((0.05, 0.25, 1, 10), SIZES, strict=True)))
def test_four_sizes_of_win_look_and_sound_apart(game, share, size, calm):
    game.stage.settings.reduced_motion = calm
    hud, heard = sit(game, PLAIN_WIN, with_bank(share)), listen(game)
    game.play("space")
    game.tap("s")
    game.until(lambda: hud.take and hud.take.size)
    assert [name for name in heard if name.startswith("take-")] == [size.sound]
    assert {number(game.game.scoring.taken), size.title.upper()} - {""} <= set(game.texts)
    tableau = game.context.tableau
    figure = next(piece for piece in game.stage.canvas.lettering[::-1] if piece.text == hud.take.text)
    assert figure.box.bottom < tableau.dealer.fan.box.top and tableau.dealer.label in game.texts
    assert not calm or not (game.context.effects.particles or game.context.effects.rays)


def test_the_four_colour_deck_applies_at_once(game):
    sit(game, "9D TH 8D 8C 2S")
    game.play("space")
    canvas, blues = game.stage.canvas, []
    for game.stage.settings.four_colour in False, True:
        game.frame()
        box = game.context.tableau.hands[0].fan.box
        hand = game.picture().subsurface(*canvas.to_pixels(*box.topleft), *map(canvas.px, box.size))
        blues.append(pygame.mask.from_threshold(hand, "#1257c8", (20, 20, 20)).count())
    assert blues[0] == 0 and blues[1] > 500


def test_a_loss_is_not_celebrated_and_takes_a_minute(game):
    hud, heard = sit(game, LOSS), listen(game)
    minutes, bank = hud.clock.minutes.target, hud.bank.left.target
    game.play("space", "s")
    assert "lose" in heard and not [name for name in heard if name.startswith(("take-", "count-", "bank-"))]
    assert (hud.clock.minutes.target, hud.bank.left.target) == (minutes - 1, bank)


def test_an_ordinary_won_round_takes_about_five_seconds(game):
    sit(game, PLAIN_WIN, with_bank(0.05))
    pilot, began = Pilot(game.table, [Move.STAND], thinks=0.35), game.stage.now
    game.on_frame = lambda: pilot.update(game.step)
    game.until(lambda: pilot.played_a_round)
    assert game.stage.now - began - 2 * 0.35 < 5.5


def test_the_last_minute_is_announced_and_doubles_the_multiplier_only_then(game):
    hud = sit(game, f"{LOSS} {TWELVE}", lambda tour: setattr(tour.run, "minutes", 2))
    heard = listen(game)
    game.play("space")
    game.tap("s")
    game.until(lambda: game.context.last_net is not None)
    assert game.game.multiplier > hud.multiplier.value == game.game.run.multiplier
    game.settle()
    assert isinstance(game.state, Betting) and "last-minute" in heard and "LAST ROUND" in game.texts
    assert hud.multiplier.value == 2 * game.game.run.multiplier
    game.game.run.bank = game.game.rules.min_bet
    game.play("space", "t")
    assert game.button("stand").note.endswith("%")


def test_a_feat_is_announced_once(game):
    sit(game, LOSS)
    heard, feat = listen(game), list(game.game.run.plan.feats.values())[-1]
    earlier = len(game.game.new_feats)
    game.game.new_feats.append(feat)
    game.play("space")
    game.tap("s")
    game.until(lambda: "feat" in heard)
    assert feat.text in game.texts
    game.settle()
    assert heard.count("feat") == len(game.game.new_feats) - earlier


def test_a_resumed_hand_shows_its_multiplier_once_its_moves_are_judged_again(game):
    sit(game, "2S TH 2H 9C 2D 4D")
    game.play("space", "h")
    tour, choice, slow = game.game, game.game.choices[0], Future()
    risen = tour.multiplier
    tour._questions[slow], tour.choices = tour._questions[choice.advice], [choice._replace(advice=slow)]
    game.context.take(tour)
    assert game.context.hud.multiplier.value < risen
    slow.set_result(choice.advice.result())
    game.frame()
    assert game.context.hud.multiplier.value == risen


def test_a_push_is_told_in_words(game):
    sit(game, "KS TH QH QC JD")
    game.play("space", "s")
    assert "Previous hand: you broke even" in game.texts


def test_a_verdict_is_worded_as_past_once_the_next_choice_is_open(game):
    sit(game, "TS 6H 6D 9C 2S AD 4D 5D KD")
    game.play("space", "h")
    game.until(lambda: game.context.note)
    note = game.context.presenter.note(game.context.note)
    assert game.state.choosing and note.title.startswith("Previous move") and note.text.startswith("On 16, ")


@pytest.mark.parametrize("splits", [1, 3])
def test_the_labels_of_split_hands_cover_no_card(game, splits):
    sit(game, "8S 6H 8H 9C 2S 8D 8C 3D 4D 5D 2H", lambda tour: setattr(tour.run, "chips", 10**7))
    game.play("space", "p")
    tableau = game.context.tableau
    tableau.hands += [replace(tableau.hands[0], cards=[]) for _ in range(splits - 1)]
    tableau.settle()
    assert game.texts and len(tableau.hands) == splits + 1
    for hand in tableau.hands[:2]:
        assert min(hand.total_box.top, hand.stake_box.top) >= hand.fan.box.bottom


def test_no_card_is_drawn_gilded_at_a_plain_deck(game):
    showpieces.tour_boss(game.navigator, random.Random(21))
    run, hud = game.game.run, game.context.hud
    assert game.context.tableau.gilding == {"7": 1}
    run.opponent, run.phase = run.opponent._replace(dealer="fox", rules=("switch",)), 0
    hud.refresh()
    assert game.context.tableau.gilding == {}


def test_the_benchmark_plays_the_sleeve_six_charms_and_gilding_under_a_boss_s_rule(game):
    pilot = showpieces.tour_boss(game.navigator, random.Random(21))
    tour = game.game
    charms, gilded = {held.id for held in tour.run.build.charms}, tour.run.build.gilding
    assert tour.run.opponent == tour.run.boss and tour.run.terms.rule
    game.on_frame = lambda: pilot.update(game.step)
    game.until(lambda: tour.round and tour.round.result)
    sources = {event.source for event in tour.round.events if isinstance(event, TakeCounted)}
    assert len(charms) == 6 and gilded and charms < sources and any("gild" in each for each in sources)
    assert Move.SWAP_SECOND in tour.round.actions
    game.until(lambda: tour.run.place is Place.BAR)
