"""A solution in words: names, number formats, labels and claims."""
