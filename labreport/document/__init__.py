"""Weaves results into report.qmd, giving the Markdown that Quarto renders."""
