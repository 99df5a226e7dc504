"""The studies that only an exercise has."""
