"""What the counting course asks, which answers pass, and its pass marks."""
