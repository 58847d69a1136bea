"""The odds that only the Tour needs: after a trick, for breaking the bank, and a quick guess at an edge."""
