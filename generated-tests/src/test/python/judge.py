"""Judges binaries that were read and written back.

usage: judge.py TOOLS ORIGINALS REWRITTEN...

Each REWRITTEN folder has the paths of ORIGINALS. TOOLS holds spirv_same.py. Prints a line for each
binary that spirv-val refuses or that differs from its original, then how many were judged.
"""
import multiprocessing
import subprocess
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
import spirv_same

ORIGINALS, *REWRITTEN = map(Path, sys.argv[2:])
MINOR_VERSION_BYTE = 5


def faults(original):
    expected, _ = spirv_same.fingerprint(original)
    copies = [folder / original.relative_to(ORIGINALS) for folder in REWRITTEN]
    found = []
    for content, copy in {copy.read_bytes(): copy for copy in copies}.items():
        command = ["spirv-val", "--target-env", f"spv1.{content[MINOR_VERSION_BYTE]}", copy]
        verdict = subprocess.run(command, capture_output=True, errors="replace")
        if verdict.returncode:
            found.append(f"{copy}: {verdict.stderr.splitlines()[0]}")
        elif spirv_same.fingerprint(copy)[0] != expected:
            found.append(f"{copy}: {spirv_same.differences(original, copy)[:4]}")
    return found


if __name__ == "__main__":
    originals = sorted(ORIGINALS.rglob("*.spv"), key=lambda file: -file.stat().st_size)
    with multiprocessing.Pool() as pool:
        for lines in pool.imap_unordered(faults, originals):
            for line in lines:
                print(line)
    print(len(originals), "judged")
