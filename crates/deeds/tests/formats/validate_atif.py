"""Runs Harbor's validator on every export in the working folder."""

import sys
from pathlib import Path

from harbor.utils.trajectory_validator import TrajectoryValidator

paths = list(Path().glob("*/trajectories/*.json"))
for path in paths:
    validator = TrajectoryValidator()
    if not validator.validate(path):
        sys.exit(f"{path}: {validator.get_errors()}")
print(len(paths), "valid")
