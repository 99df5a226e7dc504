"""What the studies share: the data, the tuned methods, verdict rules and the result format."""
