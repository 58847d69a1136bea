"""A program written against a release prints what it printed then."""

import os
import subprocess
import sys
from pathlib import Path

from game import odds, rules
from tests.store.playing import ROOT

PROGRAMS = sorted(Path(__file__).parent.glob("program_*.py"))
LATER_MOVES = (
    ", 'swap-first', 'swap-second', 'switch', 'keep'"  # A program that lists `Move` finds these at its end.
)


def test_each_program_prints_what_it_did():
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    for program in PROGRAMS:
        ran = subprocess.run([sys.executable, program], env=environment, capture_output=True, text=True)
        printed = ran.stdout.replace(LATER_MOVES, "")
        assert (ran.stderr, printed) == ("", program.with_suffix(".txt").read_text())


def test_the_programs_import_every_stable_name():
    imports = "".join(program.read_text("utf-8") for program in PROGRAMS)
    assert [name for name in (*rules.__all__, *odds.__all__) if f"    {name},\n" not in imports] == []
