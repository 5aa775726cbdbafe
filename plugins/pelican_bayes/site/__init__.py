"""The Pelican plugin: signals, cache and output files."""
