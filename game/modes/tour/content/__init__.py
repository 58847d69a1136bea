"""Reads the Tour's files into a plan, and checks all that they say."""
