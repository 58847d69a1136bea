"""`simulate --tour`: how far a bot gets, over many whole runs."""

import json
import secrets
import time
from argparse import Namespace
from functools import partial

from game.cli.batches import spread
from game.cli.inputs.tour_names import chosen_challenge, chosen_guest
from game.modes.tour import load_plan
from game.modes.tour.bots import play_runs
from game.modes.tour.figures import summarise
from game.words import _, number, percent

_RUNS, _BATCH = 1000, 5


def run(args: Namespace) -> int:
    bot, betting, tier = args.bot or "basic", args.betting or "sensible", args.tier or 1
    shopping, endless = args.shopping or "greedy", bool(args.endless)
    guest, challenge = chosen_guest(args), chosen_challenge(args)
    seed = secrets.randbits(48) if args.seed is None else args.seed
    started = time.perf_counter()
    job = partial(play_runs, bot, betting, shopping, endless, tier, seed, guest=guest, challenge=challenge)
    batches = spread(job, args.runs or _RUNS, _BATCH, args.jobs, _("Playing"))
    found = summarise([result for batch in batches for result in batch])
    seconds = time.perf_counter() - started
    asked = {
        "bot": bot,
        "betting": betting,
        "shopping": shopping,
        "endless": endless,
        "tier": tier,
        "guest": guest or None,
        "challenge": challenge or None,
        "seed": seed,
    }
    if args.json:
        print(json.dumps({**found._asdict(), **asked, "seconds": round(seconds, 1)}))
        return 0
    clears, broke = percent(found.clear_rate, 1), percent(found.broke_rate, 1)
    score, rounds = number(found.median_score), number(found.median_rounds)
    print(_("The Tour, tier {tier}, bot {bot}, {betting} betting, seed {seed}").format(**asked))
    if guest:
        print(_("Guest: {name}").format(name=_(load_plan().guests[guest].name)))
    if challenge:
        print(_("Challenge: {name}").format(name=_(load_plan().challenges[challenge].name)))
    print(_("Runs: {runs}, in {seconds} s").format(runs=number(found.runs), seconds=number(seconds, 1)))
    print(_("Cleared: {clears}. Out of chips: {broke}").format(clears=clears, broke=broke))
    print(_("Past each floor: {shares}").format(shares=" / ".join(map(percent, found.floor_rates))))
    print(_("Median score: {score}. Median rounds: {rounds}").format(score=score, rounds=rounds))
    print(
        _("Shopping: {shopping}. Choices off the book from floor 3: {share}").format(
            shopping=shopping, share=percent(found.off_book_share)
        )
    )
    line = _("Rounds from floor 3 with a double: {doubled}. With a close choice: {close}")
    print(line.format(doubled=percent(found.double_share), close=percent(found.close_share)))
    return 0
