"""Marking a class: who handed in what, what needs a look, and the page to mark on."""
