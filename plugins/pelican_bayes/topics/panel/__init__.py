"""“Try your own numbers”: its controls and its tables."""
