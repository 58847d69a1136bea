"""Reads a table's keys and their values, from a file or as people type them."""
