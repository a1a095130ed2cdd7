"""Where Rookery finds its resources and keeps a player's data."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the resources inside the package; a checkout keeps them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def data_folder() -> Path:
    if home := os.environ.get("ROOKERY_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("Rookery", appauthor=False)


def cache_folder() -> Path:
    if os.environ.get("ROOKERY_HOME"):
        return data_folder() / "cache"
    import platformdirs

    return platformdirs.user_cache_path("Rookery", appauthor=False)
