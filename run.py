"""Play from a fresh clone: `python run.py [ARGUMENTS]`. Run the tests: `python run.py test`.

The first run installs what the game needs into .venv, and nowhere else.
Any Python from 2.7 can read this file, so that an old one can look for a newer.
"""
# ruff: noqa: PTH100, PTH118, PTH120, PTH123, UP031

import os
import re
import subprocess
import sys

ROOT = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(ROOT, "pyproject.toml"), "rb") as project:
    NEEDED = (3, int(re.findall(b'requires-python = ">=3[.]([0-9]+)', project.read())[0]))

if sys.version_info[:2] >= NEEDED:
    from tools.environment import main

    sys.exit(main(sys.argv[1:], NEEDED))

# The oldest that will do comes first, as the libraries may not be built for the newest yet.
versions = ["3.%d" % minor for minor in range(NEEDED[1], NEEDED[1] + 9)]
if os.name == "nt":
    pythons = [[os.path.join(ROOT, ".venv", "Scripts", "python.exe")]]
    pythons += [["py", "-" + version] for version in versions]
    pythons += [["python" + version] for version in versions]
else:
    # A Mac's installers put Python in these folders, which need not be on the PATH.
    folders = ["", "/opt/homebrew/bin/", "/usr/local/bin/"]
    pythons = [[os.path.join(ROOT, ".venv", "bin", "python")]]
    pythons += [[folder + "python" + version] for version in versions for folder in folders]
pythons += [["python3"], ["python"]]

lack = "The game needs Python %d.%d or later, and this is %d.%d." % (NEEDED + sys.version_info[:2])
question = "import sys; sys.exit(sys.version_info < (%d, %d))" % NEEDED
for python in pythons:
    try:
        with open(os.devnull, "w") as nowhere:
            asking = python + ["-c", question]  # noqa: RUF005 (Python 2 can't unpack there)
            if subprocess.call(asking, stdout=nowhere, stderr=nowhere):
                continue
        sys.stderr.write("%s Using %s.\n" % (lack, " ".join(python)))
        sys.exit(subprocess.call(python + sys.argv))
    except OSError:
        continue
    except KeyboardInterrupt:
        sys.exit(130)
sys.exit(lack + "\nInstall a newer one from https://www.python.org/downloads/, and run this again.")
