"""The Casino in the window."""
