"""From the text of a rule file to syntax trees, and from a run of words to a typed phrase."""
