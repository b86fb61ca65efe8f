"""The volunteer's desk: counting tickets, calling lots, putting things right, and the books."""
