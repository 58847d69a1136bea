"""The things on the Tour's table, and their animations."""
