"""`settings`: prints, exports or imports a cabinet's settings."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from game.cabinet.settings_file import CabinetSettings, read_settings
from game.cli import options
from game.rules import InputError
from game.rules.reading.spelling import printable
from game.store import Store
from game.words import _


def run(args: Namespace) -> int:
    options.refuse_with(args, "import", "export")
    if source := vars(args)["import"]:
        _import(source.expanduser(), options.data_dir(args))
        return 0
    folder = options.saved_data_dir(args)
    settings = CabinetSettings.load(Store.read_only(folder), folder)
    if args.export:
        settings.export(args.export.expanduser())
        print(_("The settings are in {file}.").format(file=printable(str(args.export))))
    else:
        print(settings.as_toml(), end="")
    return 0


def _import(file: Path, folder: Path) -> None:
    values = read_settings(file, folder)
    with closing(Store.open(folder)) as store:
        CabinetSettings.load(store, folder).take(values, store)
        store.commit().result()
        if store.failing:
            raise InputError("nothing was imported, because the save file cannot be written")
    print(_("The settings are imported into {folder}.").format(folder=printable(str(folder))))
