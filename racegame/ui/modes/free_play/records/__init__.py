"""The Records screen."""
