"""Season: own a horse, forge its die, win the Gold Cup. The manual is docs/season.md."""
