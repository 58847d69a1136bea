"""The parts that screens are made of: buttons, lists, pages, tips, charts and small pictures."""
