"""What differs between systems and disks: addresses, network folders and flushing."""

import os
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote

_MOUNTS = Path("/proc/self/mounts")
_NETWORK_TYPES = {"nfs", "nfs4", "cifs", "smb3", "9p", "ceph", "fuse.sshfs", "fuse.gvfsd-fuse"}


def address(path: PurePath, mode: str) -> str:
    """Return SQLite's URI for an absolute path. Slashes are escaped, or a server's name would be refused."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"


def on_network(path: PurePath) -> bool:
    """Tell whether an absolute path is on a network, by its Windows server name or Linux's list of mounts."""
    if path.drive:
        return not path.drive.endswith(":") and "Volume{" not in path.drive
    try:
        lines = _MOUNTS.read_text(errors="replace").splitlines()
    except OSError:
        return False
    types = {PurePath(folder.replace("\\040", " ")): kind for _, folder, kind, *_ in map(str.split, lines)}
    return next((types[folder] for folder in path.parents if folder in types), "") in _NETWORK_TYPES


def sync(path: Path) -> None:
    """Wait until a file, or a folder's list of names, is on the disk."""
    if sys.platform == "win32":
        if path.is_dir():  # Windows cannot open a folder
            return
        handle = os.open(path, os.O_RDWR | os.O_BINARY)  # text mode would cut off a last byte of Ctrl-Z
    else:
        handle = os.open(path, os.O_RDONLY)
    try:
        _flush(handle)
    finally:
        os.close(handle)


def _flush(handle: int) -> None:
    if sys.platform == "darwin":  # where `fsync` leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)
