"""The backdrops: one module for each room, painted with `game.view.drawing.paint`."""
