"""The things on the Tour's table, and the show that they put on."""
