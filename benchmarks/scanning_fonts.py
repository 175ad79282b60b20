"""Open fonts from Debian's packages, unpacked into a cache and never installed."""

import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

CACHE = Path.home() / ".cache" / "wilywords" / "fonts"

# Each table has packages, and a pattern for the files to take from each.
# For finding and mending faults. The network is not trained on these.
TUNING = {
    "fonts-b612": "Regular",
    "fonts-cabin": "Cabin-(Regular|Bold)",
    "fonts-clear-sans": "-(Regular|Bold)",
    "fonts-go": r"Go-(Regular|Mono)\.",
    "fonts-karla": "Karla-Regular",
    "fonts-manrope": "Medium",
    "fonts-mononoki": "Regular",
    "fonts-paratype": "PT[SFM]55F",
    "fonts-quattrocento": "Regular",
    "fonts-sil-charis": "-(Regular|Bold)",
    "fonts-sora": "Regular",
}
# For the published figures alone. Nothing is trained or tuned on these: keep it so.
HELD_OUT = {
    "fonts-adf-baskervald": r"Std\.",
    "fonts-adf-tribun": r"Std-(Regular|Bold)\.",
    "fonts-adf-universalis": r"Std-(Regular|Bold)\.",
    "fonts-adf-verana": r"Sans-(Regular|Bold)\.",
    "fonts-cardo": "Cardo104s",
    "fonts-hermit": "Regular|medium",
    "fonts-league-mono": r"Mono-Regular\.",
    "fonts-national-park": r"-(Regular|Bold)\.",
    "fonts-oxygen": "",
    "fonts-sil-gentium-basic": "GenBas[RB]\\.",
    "fonts-tiresias": r"infofont\.",
}


def fonts_in(table: Mapping[str, str]) -> list[Path]:
    """The table's upright fonts. Packages that aren't in the cache are fetched with apt-get."""
    fonts = []
    for package, pattern in table.items():
        files = {path.stem: path for path in sorted(_unpacked(package).rglob("*.[ot]t[fc]"))}
        chosen = [
            path
            for path in files.values()
            if path.is_file()
            and re.search(pattern, path.name)
            and not re.search("Italic|Oblique| B?I$", path.stem)
        ]
        if not chosen:
            raise LookupError(f"{package} has no font that matches {pattern!r}")
        fonts += chosen
    return fonts


def _unpacked(package: str) -> Path:
    folder = CACHE / package
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            fetch = ["apt-get", "download", package]
            subprocess.run(fetch, cwd=scratch, capture_output=True, check=True)
            [archive] = Path(scratch).glob("*.deb")
            subprocess.run(["dpkg-deb", "--extract", archive, Path(scratch, "files")], check=True)
            Path(scratch, "files").rename(folder)
    return folder
