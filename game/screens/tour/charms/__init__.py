"""The row of charms, as the table and the scenes away from it both show it."""
