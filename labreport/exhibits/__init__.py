"""Figures, tables and number formats."""
