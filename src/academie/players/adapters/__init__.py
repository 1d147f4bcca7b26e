"""What the OpenSpiel and PettingZoo adapters are built from."""
