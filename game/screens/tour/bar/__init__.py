"""Shows the bar between two dealers: its shelves, its keeper, and what is bought and sold there."""
