"""Building the static site of an edition, with MkDocs."""
