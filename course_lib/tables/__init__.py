"""Reading tables and fitting them by column name."""
