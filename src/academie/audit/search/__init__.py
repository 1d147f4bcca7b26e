"""Searching by play: for test deals, and for where the rules stop."""
