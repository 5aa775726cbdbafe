"""From the text of a scenario file to a model, or to a list of mistakes."""
