#!/usr/bin/env python3
"""Rebuilds the fonts and the picture archive in assets/ from their upstream packages.

Needs npm, fonttools (pip) and Debian's fonts-dejavu-core. The results are
committed, so building Ludoteca needs none of them.
"""

import json
import re
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
DEJAVU_LICENSE = Path("/usr/share/doc/fonts-dejavu-core/copyright")
# Greek, super- and subscripts, number forms, arrows, mathematics, shapes, ticks, and the saltillo of Mexico's languages.
SYMBOLS = "250-2AF,370-3FF,2000-209F,2100-22FF,25A0-26FF,2713-2718,A78B-A78C,FFFD"

FONTS = {
    "nunito@0.4.2": ["600SemiBold/Nunito_600SemiBold.ttf", "800ExtraBold/Nunito_800ExtraBold.ttf"],
    "fredoka@0.4.1": ["600SemiBold/Fredoka_600SemiBold.ttf"],
    "cinzel@0.4.2": ["700Bold/Cinzel_700Bold.ttf"],
}

# Rude gestures, tobacco, alcohol, gambling, firearms, blades and adult signs.
UNFIT = set(
    "1F595 1F92C 1F6AC 1F37A 1F37B 1F377 1F378 1F379 1F37E 1F376 1F942 1F943 "
    "1F3B0 1F52B 1F4A3 1F52A 1F5E1 1F51E 1F3E9 1FAE6 1F48B 1F46F".split()
)
# The order in which the gallery shows its groups.
GROUPS = [
    "animals-nature", "food-drink", "activities", "travel-places", "objects",
    "people-body", "smileys-emotion", "symbols", "flags",
]  # fmt: skip


@dataclass(frozen=True)
class Names:
    label: str
    tags: str


def fetch(package: str, folder: Path) -> Path:
    """Downloads an npm package and returns the folder with its files."""
    output = subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder, text=True)
    archive = folder / output.strip()
    target = archive.with_suffix(".unpacked")
    with tarfile.open(archive) as tar:
        tar.extractall(target, filter="data")
    return target / "package"


def file_stem(hexcode: str) -> str:
    return "-".join(point for point in hexcode.split("-") if point != "FE0F")


def names(data: Path, *locales: str) -> dict[str, Names]:
    """The first locale gives the label; the others add their words as tags."""
    found: dict[str, Names] = {}
    for locale in locales:
        for entry in json.loads((data / locale / "data.json").read_text()):
            stem = file_stem(entry["hexcode"])
            old = found.get(stem, Names(entry["label"], ""))
            words = " ".join([old.tags, entry["label"], *entry.get("tags", [])]).split()
            tags = [word for word in dict.fromkeys(words) if word not in old.label.split()]
            found[stem] = Names(old.label, " ".join(tags))
    return found


def minify(svg: str) -> str:
    svg = re.sub(r">\s+<", "><", svg.strip())
    return re.sub(r'<g id="[\w-]+"\s*/>', "", svg)


def build_pictures(folder: Path) -> None:
    openmoji = fetch("openmoji@17.0.0", folder)
    emojibase = fetch("emojibase-data@17.0.0", folder)
    spanish, english = names(emojibase, "es", "es-mx"), names(emojibase, "en")
    entries = [
        entry
        for entry in json.loads((openmoji / "data/openmoji.json").read_text())
        if entry["group"] in GROUPS
        and entry["hexcode"].split("-")[0] not in UNFIT
        and entry["skintone_combination"] != "multiple"
    ]
    entries.sort(key=lambda entry: GROUPS.index(entry["group"]))
    files: dict[str, str] = {}
    index: list[str] = []
    for entry in entries:
        stem = file_stem(entry["hexcode"])
        files[f"{stem}.svg"] = minify((openmoji / f"color/svg/{entry['hexcode']}.svg").read_text())
        if not entry["skintone"] and stem in spanish:
            es, en = spanish[stem], english[stem]
            index.append("\t".join([entry["emoji"], es.label, en.label, es.tags, en.tags]))
    files["index.tsv"] = "\n".join(index)
    with zipfile.ZipFile(ASSETS / "pictures/openmoji.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, 9)
    shutil.copy(openmoji / "LICENSE.txt", ASSETS / "licenses/OpenMoji.txt")
    shutil.copy(emojibase / "LICENSE", ASSETS / "licenses/Emojibase.txt")
    print(f"{len(files) - 1} pictures, {len(index)} of them searchable")


def build_fonts(folder: Path) -> None:
    for package, files in FONTS.items():
        source = fetch(f"@expo-google-fonts/{package}", folder)
        for file in files:
            shutil.copy(source / file, ASSETS / "fonts")
        family = package.split("@")[0].capitalize()
        shutil.copy(source / "LICENSE_FONT", ASSETS / f"licenses/{family}.txt")
    output = ASSETS / "fonts/DejaVuSans_Symbols.ttf"
    subprocess.check_call(
        ["pyftsubset", DEJAVU, f"--unicodes={SYMBOLS}", "--no-hinting", f"--output-file={output}"]
    )
    shutil.copy(DEJAVU_LICENSE, ASSETS / "licenses/DejaVu.txt")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        build_fonts(Path(folder))
        build_pictures(Path(folder))


if __name__ == "__main__":
    main()
