"""How OCR misreads, and so what may have been printed."""
