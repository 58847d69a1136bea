"""Versus: two or three players against one dealer, for the most chips."""
