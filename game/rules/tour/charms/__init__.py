"""What charms can say, and their two hooks: `before` makes the table, and `after` follows the round."""
