"""Publishing an edition: its site, the game table on that site, and its exports."""
