"""Cut Nunito down to the letters that the page needs, and write them to web/fonts/.

    pip install fonttools brotli
    npm pack @expo-google-fonts/nunito@0.4.2 && tar xf expo-google-fonts-nunito-0.4.2.tgz
    python tools/cut_font.py package

That package has Google Fonts' whole files. Those cut for the web lack the school letterforms.
"""

import argparse
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FONTS = Path(__file__).parents[1] / "web/fonts"
WEIGHTS = {"text": "Nunito_600SemiBold.ttf", "heavy": "Nunito_900Black.ttf"}
ASCII = range(0x20, 0x7F)
LATIN_1_LETTERS = range(0xC0, 0x100)  # with the signs for times and divide
MARKS = "\N{NO-BREAK SPACE}¡¿‘’“”…·−–—"  # noqa: RUF001
SCHOOL_FORMS = ".ss01"  # a single-storey a, and a 1 with no foot
CREDITS = [0, 1, 2, 3, 4, 5, 6, 9, 13, 14]  # in the name table: copyright, names, author, licence


def cut(whole: Path, to: Path) -> None:
    font = TTFont(whole, recalcTimestamp=False)
    glyphs = set(font.getGlyphOrder())
    for table in font["cmap"].tables:
        for letter, glyph in table.cmap.items():
            if glyph + SCHOOL_FORMS in glyphs:
                table.cmap[letter] = glyph + SCHOOL_FORMS
    cutter = subset.Subsetter(
        subset.Options(layout_features=["kern"], hinting=False, name_IDs=CREDITS)
    )
    cutter.populate(unicodes=[*ASCII, *LATIN_1_LETTERS], text=MARKS)
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(to)


def main() -> None:
    parser = argparse.ArgumentParser(description="Cut Nunito down for the page.")
    parser.add_argument("folder", type=Path, help="holds Nunito's .ttf files, at any depth")
    folder = parser.parse_args().folder
    for weight, name in WEIGHTS.items():
        whole = next(folder.rglob(name), None)
        if whole is None:
            parser.error(f"{name} is not in {folder}")
        cut(whole, FONTS / f"round-{weight}.woff2")


if __name__ == "__main__":
    main()
