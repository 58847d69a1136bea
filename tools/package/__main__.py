import shutil
import sys
from tempfile import TemporaryDirectory

from tools.package import ARCHIVE, DIST, HERE, NAME, SYSTEM

MOST_BYTES = 60_000_000


def main() -> None:
    try:
        from PyInstaller.__main__ import run
    except ImportError:
        sys.exit("PyInstaller is needed: pip install -r requirements-dev.txt")
    ARCHIVE.unlink(missing_ok=True)  # or a failed build would leave an old one to be taken for new
    with TemporaryDirectory() as work:
        flags = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={work}"]
        run([*flags, str(HERE / f"{NAME}.spec")])
    kind, ending = ("zip", ".zip") if SYSTEM == "windows" else ("gztar", ".tar.gz")
    shutil.make_archive(str(ARCHIVE).removesuffix(ending), kind, DIST, NAME)
    size = ARCHIVE.stat().st_size
    print(f"{ARCHIVE}: {size / 1e6:.1f} MB")
    if size > MOST_BYTES:
        sys.exit(f"That is more than {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
