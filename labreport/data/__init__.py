"""Synthetic data and users' files."""
