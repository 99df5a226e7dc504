"""The hand-in zip: packing one, and checking many."""
