"""Draws every picture under assets/art. Run `python -m tools.art` after changing one."""
