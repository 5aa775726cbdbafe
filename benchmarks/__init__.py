"""Speed, measured beside a yardstick: `make bench`."""
