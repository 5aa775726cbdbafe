"""From a report to HTML: sections, formulas and the author's prose."""
