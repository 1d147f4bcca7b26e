"""The structure of a source: its furniture, paragraphs, running text and sentences."""
