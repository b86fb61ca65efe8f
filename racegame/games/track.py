"""A lane of a race in plain ASCII, for transcripts."""


def lane_line(column: int, finish: int, mark: str) -> str:
    """Return dots up to a finish line, with the mark on its column or just past the line."""
    cells = [*"." * finish, "|", " "]
    cells[column if column < finish else -1] = mark
    return "".join(cells)
