"""The games, below pygame: `Game`, how one is saved, and a folder for each mode."""
