"""The scenes: betting, one package for each game, results and menus."""
