"""What is measured by letting bots play: effects, claims, portraits, and the use of clauses."""
