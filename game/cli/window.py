"""The game itself, in a window. Only the flags that name a table or a challenge import a mode at once."""

import signal
from argparse import Namespace
from contextlib import ExitStack, closing

from game.app import App
from game.cabinet.last_exit import noting_exit, read_last_exit
from game.cli import options
from game.cli.startup import prepare_for_threads, tune_process
from game.device.display import Display, start_video
from game.device.placement import open_as_left
from game.heap import keep_no_spare_memory
from game.rules import InputError, Rules
from game.screens.navigator import Launch
from game.store import Store


def run(args: Namespace) -> int:
    options.refuse_with(args, "challenge", "kiosk", "table", "set")
    folder, rehearsal = options.data_dir(args), options.is_rehearsal(args)
    launch = Launch(
        data_dir=folder,
        table=_find_table(args) if args.table is not None or args.set else None,
        challenge="" if args.challenge is None else _find_challenge(args),
        rng=options.seeded_random(args),
        cards=options.stacked_cards(args),
        rehearsal=rehearsal,
        language=args.lang or "",
        kiosk=bool(args.kiosk),
        fullscreen=args.fullscreen or (False if args.size else None),
        muted=bool(args.mute),
    )
    if launch.kiosk:
        keep_no_spare_memory()
    prepare_for_threads()
    start_video()  # first, so that with no display the save file is not touched
    store = Store.rehearsal(folder) if rehearsal else Store.open(folder)
    try:
        with closing(store):
            return _play(store, launch, args.size, args.renderer or "auto")
    except InputError:
        raise
    except Exception as error:
        from game.cli.failures import report_crash

        report_crash(args, error, saved=store.closed_saved)
        return 1


def _find_table(args: Namespace) -> tuple[str, Rules]:
    from game.cli.inputs.table_to_play import table_to_play

    return options.chosen_table(args) if args.kiosk else table_to_play(args)


def _find_challenge(args: Namespace) -> str:
    from game.cli.inputs.tour_names import chosen_challenge

    return chosen_challenge(args)


def _play(store: Store, launch: Launch, size: tuple[int, int] | None, renderer: str) -> int:
    with (
        closing(Display(size, renderer) if launch.kiosk else open_as_left(store, size, renderer)) as display,
        ExitStack() as undo,
    ):
        if launch.kiosk and not launch.rehearsal:
            launch.last_exit = read_last_exit(launch.data_dir)
            undo.enter_context(noting_exit(launch.data_dir))
        app = App(display, store, launch)
        tune_process(app.navigator.coach)
        stopped_by = []

        def stop(number: int, _frame: object) -> None:
            """Ask the app to quit between frames, so that nothing is left half done."""
            stopped_by.append(number)
            app.navigator.quit()

        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, stop)
        if hasattr(signal, "SIGHUP"):  # how xinit stops its client
            signal.signal(signal.SIGHUP, stop)
        app.run()
    return 130 if signal.SIGINT in stopped_by else 0
