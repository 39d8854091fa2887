"""Checks an installed package, from its environment's folder. test_python_packages runs it."""

import importlib.metadata
import json
import re
import subprocess
import sys
from pathlib import Path

import tileway

home = Path(sys.prefix).resolve()
package = Path(tileway.__file__).resolve().parent
assert package.is_relative_to(home)
assert tileway.__version__ == importlib.metadata.version("tileway")
assert (package / "py.typed").exists() and '"""' in (package / "_core.pyi").read_text()
assert Path(tileway._core.__file__).name == "_core.abi3.so"

Path("map.txt").write_text("S.#G\n#.#.\n#...\n")
path = tileway.find_path(Path("map.txt"), "S", "G")
assert path.cost == 7 and path._repr_png_().startswith(b"\x89PNG")
printed = subprocess.check_output([home / "bin/tileway", "path", "map.txt", "--json"])
assert json.loads(printed)["cells"] == path.cells.tolist()

if "--self-contained" in sys.argv:
    on_every_linux = {"libc", "libm", "libdl", "librt", "libpthread", "libgcc_s", "libstdc++", "libz"}
    files = [file.locate() for file in importlib.metadata.files("tileway") if ".libs" not in str(file)]
    programs = [file for file in files if file.read_bytes().startswith(b"\x7fELF")]
    assert len(programs) == 2, programs
    for program in programs:
        for name, found in re.findall(
            r"(\S+)\.so\S* => (\S+)", subprocess.check_output(["ldd", program], text=True)
        ):
            assert name in on_every_linux or Path(found).resolve().is_relative_to(home), (program, found)
