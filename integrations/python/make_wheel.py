"""Usage: make_wheel.py PROGRAM NOTICES FOLDER

Writes a wheel of this package and the static PROGRAM to FOLDER, and prints its path. scripts/package runs it.
"""

import base64
import hashlib
import platform
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
SUMMARY = "Checks the numbers in stock-research reports against their data, and mends the wrong ones"


def files_below(folder: Path, prefix: str) -> dict[str, bytes]:
    return {f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes()
            for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts}


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def make_wheel(program: Path, notices: Path, folder: Path) -> Path:
    version = subprocess.check_output([program, "--version"], text=True).split()[1]
    # A static program needs no C library, so it suits systems of either kind.
    platforms = [f"{family}_{platform.machine()}" for family in ("manylinux_2_17", "musllinux_1_1")]
    stem = f"reportlint-{version}"
    info = f"{stem}.dist-info"
    script = f"{stem}.data/scripts/reportlint"
    page = (HERE.parent.parent / "docs" / "library.md").read_text(encoding="utf-8")
    manual = page.partition("## Python\n")[2].partition("## C++")[0]

    files = files_below(HERE / "reportlint", "reportlint")
    files[script] = program.read_bytes()
    files |= files_below(notices, f"{info}/licenses/third-party")
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: reportlint\nVersion: {version}\nSummary: {SUMMARY}\n"
        f"Requires-Python: >=3.9\nClassifier: Typing :: Typed\n"
        f"Description-Content-Type: text/markdown\n\n{manual}"
    ).encode()
    tags = "".join(f"Tag: py3-none-{name}\n" for name in platforms)
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: reportlint\nRoot-Is-Purelib: false\n{tags}"
    ).encode()
    record = "".join(record_line(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()

    path = folder / f"{stem}-py3-none-{'.'.join(platforms)}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | (0o755 if name == script else 0o644)) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return path


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    print(make_wheel(*(Path(word).absolute() for word in sys.argv[1:])))
