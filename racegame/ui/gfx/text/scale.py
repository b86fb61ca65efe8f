"""The type scale: the sizes of text that screens share, in stage units.

A screen names its styles at the top of its file, and takes their sizes from here.
"""

TINY = 19  # headings on tickets and charts
SMALLER = 20
SMALL = 22  # notes and column headings
NOTE = 24  # hints and second lines
BODY = 28  # sentences, and figures in tables
LEAD = 32  # captions, names and sums
SUBHEADING = 34
LARGE = 36
HEADING = 44
TITLE = 56
