"""Bases, and the methods that fit a sample in one. Every fit that is shown comes through here."""
