"""A cabinet's credits, meters and PIN."""
