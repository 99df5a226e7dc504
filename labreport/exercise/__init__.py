"""Runs and judges a student's solvers.py."""
