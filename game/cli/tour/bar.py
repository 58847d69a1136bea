"""Buying, selling and rerolling."""

from collections.abc import Callable
from functools import partial

from game.cli.dialogue.questions import Aside, ask_among
from game.cli.dialogue.terminal import BOLD, paint
from game.cli.tour import facts
from game.cli.tour.charms import reorder_prompt, reordering, tell_order
from game.modes.tour import Tour
from game.modes.tour.progress import Progress
from game.rules import InputError
from game.rules.tour.items import Kind
from game.rules.tour.opponents import is_boss
from game.words import _, chips, explain, number
from game.words.tour import buy_in_text, item_name, item_text, minutes_text, rarity_name
from game.words.tour_runs import full_charm_text, mark_text
from game.words.tour_verdicts import changed_hand_text

_GO_ON, _REROLL, _SELL, _APPRAISE = (
    "g",
    "r",
    "s",
    "a",
)  # Enter does not leave, since it is pressed for every bet


def visit_bar(tour: Tour, wait_for_save: Callable[[], None]) -> None:
    run = tour.run
    print(paint(_("You are at the bar."), BOLD))
    facts.tell_standing(tour)
    print(_("Your edge: {edge}.").format(edge=_edge(tour)))
    if is_boss(run.table + 1):
        print(
            _("Next is the boss: {dealer}").format(dealer=facts.opponent_text(run, run.boss, run.table + 1))
        )
    low, high = map(number, tour.bar.next_limits)
    print(_("The next table takes bets from {low} to {high}.").format(low=low, high=high))
    print(buy_in_text(run))
    _tell_shelf(tour)
    while (answer := _ask(tour, wait_for_save)) != _GO_ON:
        try:
            _trade(tour, answer, wait_for_save)
        except InputError as error:
            print(explain(error))
    tour.leave_bar()


def _answers(tour: Tour) -> dict[str, str]:
    run, bar = tour.run, tour.bar
    answers = {str(place): item_name(run.plan, item) for place, item in enumerate(bar.shelf, 1)}
    answers |= {
        f"{_APPRAISE}{place}": _("Appraise {name}").format(name=name) for place, name in answers.items()
    }
    for slot, held in enumerate(run.build.charms, 1):
        name, price = _(run.plan.charms[held.id].name), number(bar.sale_price(held))
        answers[f"{_SELL}{slot}"] = _("Sell {name} for {price}").format(name=name, price=price)
    return answers | {_REROLL: _("Reroll"), _GO_ON: _("Go on")}


def _ask(tour: Tour, wait_for_save: Callable[[], None]) -> str:
    run, bar, answers = tour.run, tour.bar, _answers(tour)

    def moved() -> None:
        wait_for_save()
        answers.update(_answers(tour))  # Charms are sold by their slots.
        print(_("Your edge: {edge}.").format(edge=_edge(tour)))

    if run.visit.sold_out:
        print(_("A reroll replaces only what is not sold."))
    question = _(
        "You have {chips} chips and {minutes}. Buy (a number), Appraise (a and a number), "
        "Sell (s and a number), Reroll for {price} (r), Go on (g)?"
    ).format(
        chips=chips(run.chips), minutes=minutes_text(run.minutes), price=minutes_text(bar.reroll_minutes)
    )
    asides = {"m": Aside(_("The shelf again"), partial(_tell_shelf, tour)), **facts.about_run(tour)}
    return ask_among(question + reorder_prompt(run), answers, asides | reordering(tour, moved))


def _trade(tour: Tour, answer: str, wait_for_save: Callable[[], None]) -> None:
    before, charms = _edge(tour), [held.id for held in tour.run.build.charms]
    if answer == _REROLL:
        tour.reroll()
        wait_for_save()
        _tell_shelf(tour)
    elif answer.startswith(_APPRAISE):
        tour.appraise(int(answer[1:]) - 1)
        wait_for_save()
        line = _("The barkeeper says: it would take your edge from {before} to {after}.")
        print(line.format(before=before, after=facts.edge_words(tour.appraisal().result())))
    else:
        news = _sell(tour, int(answer[1:]) - 1) if answer.startswith(_SELL) else _buy(tour, int(answer) - 1)
        wait_for_save()
        _tell_change(tour, news, before)
        if len(order := tour.run.build.charms) > 1 and [held.id for held in order] != charms:
            tell_order(tour.run)


def _tell_change(tour: Tour, news: str, before: str) -> None:
    after = _edge(tour)
    line = (
        _("Your edge stays at {after}.") if after == before else _("Your edge goes from {before} to {after}.")
    )
    print(news, line.format(before=before, after=after))
    if hand := tour.changed_hand().result():
        print(changed_hand_text(hand))


def _buy(tour: Tour, place: int) -> str:
    item = tour.bar.shelf[place]
    price = number(tour.bar.price(item))
    tour.buy(place)
    return _("Bought for {price}: {name}.").format(name=item_name(tour.run.plan, item), price=price)


def _sell(tour: Tour, slot: int) -> str:
    held = tour.run.build.charms[slot]
    tour.sell(slot)
    name, price = _(tour.run.plan.charms[held.id].name), number(tour.bar.sale_price(held))
    return _("Sold for {price}: {name}.").format(name=name, price=price)


def _edge(tour: Tour) -> str:
    assert tour.edge is not None  # the terminal's coach solves at once
    return facts.edge_words(tour.edge)


def _tell_shelf(tour: Tour) -> None:
    run, bar, marks = tour.run, tour.bar, Progress.load(tour.store).charm_marks
    for place, item in enumerate(bar.shelf):
        if place in run.visit.sold_out:
            continue
        name, text = item_name(run.plan, item, bar.level_of(item)), item_text(bar, item)
        if item.kind is Kind.CHARM:
            text = full_charm_text(run.plan.charms[item.name], bar.build_with(item).held(item.name))
            text += f" {mark_text(marks[item.name])}" if item.name in marks else ""
            name = _("{name}, a charm ({rarity})").format(
                name=name, rarity=rarity_name(run.plan.charms[item.name])
            )
        elif item.kind is Kind.TRICK:
            name = _("{name}, a trick").format(name=name)
        line = _("Number {number}, for {price} chips: {name}. {text}")
        print(line.format(number=place + 1, price=number(bar.price(item)), name=name, text=text))
    for slot, held in enumerate(run.build.charms, 1):
        name, price = _(run.plan.charms[held.id].name), number(bar.sale_price(held))
        line = _("Your charm {number}, {name}, sells for {price}.").format(
            number=slot, name=name, price=price
        )
        print(f"{line} {mark_text(marks[held.id])}" if held.id in marks else line)
