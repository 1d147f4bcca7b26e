"""From the image of a page to hOCR, by Tesseract."""
