"""Synthesises every sound and loop in sounds/. Run it with `python -m tools.sound`."""
