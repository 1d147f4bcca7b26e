"""Checking an edition, and finding out what its rules imply. The results are types of `facts`."""
