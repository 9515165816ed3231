"""Python runs this at each start under Wine 8, which lacks some calls of Windows."""

import _winapi
import os


def _refuse_link(*_, **__):
    """As Windows does for most users. Wine claims to have made one."""
    raise OSError("A required privilege is not held by the client")


os.symlink = _refuse_link
del _winapi.CopyFile2
