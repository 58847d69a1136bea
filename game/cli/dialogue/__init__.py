"""Tells a round and asks the player's answers, for the games that `text` plays."""
