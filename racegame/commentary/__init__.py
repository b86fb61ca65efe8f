"""All that the caller can say, as words and as the clips that speak them.

A line is a template. Each slot, such as {horse}, is filled in both the caption and the speech. Whatever is in
square brackets is for the caption alone, since only the game's own words have clips.
"""
