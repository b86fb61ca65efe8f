import sys

from racegame.cli import main

sys.exit(main())
