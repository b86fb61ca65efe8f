"""Draws sprites/ and synthesizes sounds/. The game never imports this package."""
