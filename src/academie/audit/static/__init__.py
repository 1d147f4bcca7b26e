"""Checks that read the rules and the text, and run nothing."""
