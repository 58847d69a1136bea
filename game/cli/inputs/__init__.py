"""Reads what the commands are given: tables, positions and lines of JSON."""
