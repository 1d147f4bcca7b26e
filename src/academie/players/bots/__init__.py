"""The bots that need no training."""
