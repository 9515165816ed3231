# PyInstaller runs only a file that is named like this one.
from release.freezing import assemble

assemble()
