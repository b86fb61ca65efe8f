"""Free play's scenes: the betting hall, the records and the ends of a visit."""
