"""The languages that a page can be in: their messages, and how they spell numbers."""
