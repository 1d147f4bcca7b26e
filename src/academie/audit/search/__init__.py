"""Findings that come from playing games: gaps, test deals, effects and claims."""
