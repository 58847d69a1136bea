"""The Tour's rules decide every score, price and ending of a run, from its finished and judged rounds."""
