"""The dice duel on screen. It is the smallest game, and so the one to copy when adding another.

The registry needs two classes of a game: a panel for the betting scene (`panel.py`), and a scene that
shows a round and then chooses its ending (`scene.py`). The other files serve those scenes: `throw.py`
says where each die is at any moment, `table.py` draws that, `sounds.py` plays it, and `stake.py` draws
the player's chips.
"""
