"""The racecourse."""
