"""The fast simulator, which plays thousands of shoes side by side on NumPy arrays."""
