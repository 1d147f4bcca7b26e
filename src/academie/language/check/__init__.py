"""From syntax trees to a typed rulebook, with every fault found in one run."""
