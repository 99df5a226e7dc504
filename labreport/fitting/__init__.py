"""`labreport fit`: one regression on one data file."""
