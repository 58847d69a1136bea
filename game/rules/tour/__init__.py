"""The Tour: every score, price and ending of a run. It is handed each finished round, judged."""
