"""The games, which need no pygame: `Game`, how one is saved, and a folder for each mode."""
