"""The backdrops: one module for each place, painted with the brushes of `game.view.drawing.paint`."""
