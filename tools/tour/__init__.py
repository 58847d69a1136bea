"""The bots that only `tools.tour_balance` plays."""
