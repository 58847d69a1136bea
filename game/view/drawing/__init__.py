"""Draws shapes, pictures and text, and holds the palette, the boxes and the easing for them."""
