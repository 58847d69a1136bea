"""Shows the table: its layout, the cards and chips on it, the dealer and the effects."""
