"""The tables on offer, and the files that they are written in."""
