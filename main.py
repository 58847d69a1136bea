"""Midnight 21. `python main.py --help` lists the commands."""

import sys

from game.cli import main
from game.paths import IS_DOWNLOAD

if __name__ == "__main__":
    if IS_DOWNLOAD:  # where the workers of `simulate` are this same program
        from multiprocessing import freeze_support

        freeze_support()
    sys.exit(main())
