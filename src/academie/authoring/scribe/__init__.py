"""Changing the TEI in memory: what proofing, reviewing and collating share."""
