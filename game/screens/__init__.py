"""Whole screens: the title, the menus, the table and the cabinet's own pages."""
