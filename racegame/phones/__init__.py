"""A party's phones: the page that they are served, and what passes between it and the party.

`server.py` runs on a thread of its own, and only carries messages. `desk.py` is called by the frame loop, and
is the only part that touches the party. The messages are internal, and may change in any release.
"""
