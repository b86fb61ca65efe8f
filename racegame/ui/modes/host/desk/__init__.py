"""The desk at which a volunteer counts tickets, calls lots and keeps the books."""
