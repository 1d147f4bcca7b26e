"""Players that learn a game from its rules, by playing against themselves."""
