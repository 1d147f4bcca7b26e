"""What `academie check` verifies in the text."""
