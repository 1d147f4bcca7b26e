"""One reader for each OCR format. Each turns a file into pages of regions and lines."""
