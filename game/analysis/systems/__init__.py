"""The files that hold a player's own count and index plays."""
