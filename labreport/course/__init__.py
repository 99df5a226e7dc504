"""Setting the lab as an assignment, and taking it."""
