"""The pages on which a counter chooses a system and plans the bets."""
