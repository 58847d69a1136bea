"""The log of errors, in the data folder."""

from contextlib import closing
from pathlib import Path

LOG, LOG_BYTES = "midnight21.log", 256 * 1024


def write_log(folder: Path, message: str, error: BaseException | None = None) -> bool:
    """Append to the log, and return False if that fails. The log's size is capped, with one older file."""
    cause = error and (type(error), error, error.__traceback__)
    try:
        import logging.handlers  # off the start-up path

        folder.mkdir(parents=True, exist_ok=True)
        with closing(
            logging.handlers.RotatingFileHandler(folder / LOG, "a", LOG_BYTES, 1, "utf-8", errors="replace")
        ) as log:
            log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.emit(logging.makeLogRecord({"msg": message, "exc_info": cause}))
            log.flush()  # `emit` swallows the error of a full disk, and this raises it.
    except OSError:
        return False
    return True
