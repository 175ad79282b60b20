"""Writes the app as plain files that any static host can serve, from any path."""

import argparse
import sys
from pathlib import Path

from scripts.build_site.assemble import check_folder, site_files, write_site
from scripts.build_site.downloads import BuildError


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/build-site", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier build")
    folder = parser.parse_args().folder
    try:
        check_folder(folder)
        files = site_files()
        write_site(files, folder)
    except (BuildError, OSError) as error:
        sys.exit(f"build-site: {error}")
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files ({megabytes:.0f} MB) to {folder}. To try the site:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')


if __name__ == "__main__":
    main()
