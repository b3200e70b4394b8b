"""What the inspector finds out, with no window. Probes read copies, so looking changes nothing."""
