"""The event log: who did what to which, and with what result."""
