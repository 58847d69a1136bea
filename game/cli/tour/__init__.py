"""`text --tour`: the Tour in a terminal."""
