"""What the cleaner knows of French: its words, their frequencies and their old spellings."""
