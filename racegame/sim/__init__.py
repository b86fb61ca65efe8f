"""The rules of the games: tables, random draws and pure steps. No clock, files or pygame."""
