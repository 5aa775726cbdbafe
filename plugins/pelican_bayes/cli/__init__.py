"""The `pelican-bayes` command: what `pelican` itself lacks."""
