"""The definition of the rule language: a plain interpreter that the compiler is held to."""
