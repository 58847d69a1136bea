"""Shows how a run ended: its last scene, the offer to continue, its summary and the high scores."""
