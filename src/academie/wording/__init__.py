"""Events, refusals, findings and clauses as English sentences, for terminal and site alike."""
