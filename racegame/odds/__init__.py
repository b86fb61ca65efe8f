"""Exact chances, summed over the same tables that rounds are played from."""
