"""Problems that a reader works on the page: the answer box, and fresh versions."""
