"""The images of pages, in image files and PDFs: for recognition, and for the corpus."""
