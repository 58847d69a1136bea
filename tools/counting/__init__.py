"""Measures the fast simulator and checks the plan's figures."""
