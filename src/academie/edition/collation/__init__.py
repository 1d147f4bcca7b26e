"""Comparing a source with another copy of its text, word by word."""
