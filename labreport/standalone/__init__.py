"""`labreport fit`: one model on one data file, without a report."""
