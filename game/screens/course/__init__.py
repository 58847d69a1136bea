"""The screens of the counting course."""
