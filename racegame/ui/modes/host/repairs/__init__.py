"""Putting a night right: a wrong count, a void race, an early end."""
