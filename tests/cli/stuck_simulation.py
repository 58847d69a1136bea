"""The command line, with a `simulate` whose workers print their process ids and never finish."""

import os
import sys
import time

from game.cli import main, simulate


def announce_and_wait(*_batch):
    os.write(sys.stdout.fileno(), b"%d\n" % os.getpid())  # in one piece, since the pipe is shared
    time.sleep(600)


if __name__ == "__main__":
    simulate.play_rounds = announce_and_wait
    sys.exit(main())
