"""What surrounds the rounds: the Casino, the Tour, Practice and the cabinet."""
