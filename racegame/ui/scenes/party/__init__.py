"""A party's scenes."""
