"""`labreport preview`: a page that shows the saved files, is updating, or shows the error."""
