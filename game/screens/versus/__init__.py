"""Versus in the window."""
