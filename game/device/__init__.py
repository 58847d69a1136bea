"""The window, input and audio: the only code that knows SDL's quirks."""

import os

os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
os.environ.setdefault("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
os.environ["SDL_VIDEO_X11_WMCLASS"] = "midnight21"  # pygame has put the script's name there
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # or SIGTERM would look like a request to close
