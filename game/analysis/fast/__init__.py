"""The fast simulator, which plays thousands of shoes side by side on NumPy arrays.

It tabulates each state of a hand by asking the real `Round`. Only the order of a round is written twice, and
the tests compare the two round by round.
"""
