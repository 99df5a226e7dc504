"""Everything that writes files or starts programs."""
