"""`python3 -m tests [PYTEST ARGUMENTS]` installs what the tests need into .venv, and runs them."""

import sys

from play import launch

sys.exit(launch("pytest", sys.argv[1:], extra="test"))
