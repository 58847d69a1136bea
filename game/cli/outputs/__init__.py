"""Writes the commands' results as JSON, as CSV and as rows for a terminal."""
