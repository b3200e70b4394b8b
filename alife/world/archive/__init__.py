"""What the columns of the tables mean, so that they can be stored, checked, and read under other names."""
