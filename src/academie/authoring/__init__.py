"""All that writes to a corpus. Every write goes through `change.changing`."""
