"""Layout, sprites, tweens, particles and widgets. It draws, and decides nothing."""
