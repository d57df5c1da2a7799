import sys

from fordwright.cli import main

sys.exit(main())
