"""One module for each kind of figure, laid out on a canvas that matplotlib paints."""
