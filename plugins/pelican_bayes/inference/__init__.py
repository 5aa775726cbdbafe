"""The mathematics. No files and no wording."""
