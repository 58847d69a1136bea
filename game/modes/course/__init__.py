"""The counting course: its drills, its full table and its saved progress."""
