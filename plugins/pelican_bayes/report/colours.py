"""Groups know their colours by number; the palette says what those look like."""

# So many hypotheses get a colour of their own; the rest share grey.
COLOURS = 5
GREY = COLOURS
