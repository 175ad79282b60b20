"""Several files as one download."""

import io
import zipfile
from collections.abc import Mapping

from wilywords.web.handlers.reply import Download

ZIP_TYPE = "application/zip"


def zipped(files: Mapping[str, bytes], stem: str) -> Download:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return Download(f"{stem}.zip", packed.getvalue(), ZIP_TYPE)
