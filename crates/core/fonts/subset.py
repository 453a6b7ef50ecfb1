#!/usr/bin/env python3
"""Cuts the fonts in this folder from Debian's fonts-inter and fonts-noto-cjk. Needs fonttools.

Usage: subset.py [FOLDER], where FOLDER holds inter/ and noto/ (by default /usr/share/fonts/opentype).
"""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
LOCALES = HERE.parents[2] / "locales"

# Latin, accents, Greek and Cyrillic; Vietnamese; then punctuation, currencies, arrows, maths and shapes.
ALPHABETS = [(0x20, 0x17F), (0x18F, 0x192), (0x1A0, 0x1B0), (0x1CD, 0x1DC), (0x218, 0x21B), (0x259, 0x259)]
ALPHABETS += [(0x2BB, 0x2BC), (0x300, 0x30C), (0x384, 0x3CE), (0x400, 0x4FF), (0x1E9E, 0x1EF9), (0x2000, 0x27BF)]

PUNCTUATION_AND_FULL_WIDTH = [(0x3000, 0x301F), (0x30FB, 0x30FB), (0xFF01, 0xFF20), (0xFF5E, 0xFF5E)]
KANA = [(0x3041, 0x3096), (0x30A1, 0x30FC)]

# Beyond our own messages, each font has the numerals and the words that titles of puzzle books often use.
NUMERALS = "〇一二三四五六七八九十百千万第年月日版号上中下"
TITLE_WORDS = {
    "ja": "数独問題集初級入門難易超激辛名人達傑作選脳活毎週楽遊子供大文字本巻編著者発行所解答挑戦厳最新春夏秋冬頭体操",
    "zh-Hans": "数独题集初级入门难易高进阶专家大师精选脑力训练每天周趣味游戏儿童学生字书册卷编著者出社权所有挑战宫格思维益智",
}

# Files of messages that no PDF shows. The test in tests/printing/fonts.rs skips them too.
NEVER_PRINTED = ["diagnosis", "generate", "reading", "writing"]

# Each language's place in Noto's collections.
FACES = {"ja": 0, "zh-Hans": 2}


def code_points(ranges: list[tuple[int, int]]) -> set[int]:
    return {code for first, last in ranges for code in range(first, last + 1)}


def cut(font: TTFont, codes: set[int], features: list[str], name: str) -> None:
    subsetter = Subsetter(Options(layout_features=features, hinting=False, desubroutinize=True))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    font.save(HERE / name)


def main(folder: Path) -> None:
    for weight in ["Regular", "Bold"]:
        inter = TTFont(folder / f"inter/Inter-{weight}.otf", recalcTimestamp=False)
        cut(inter, code_points(ALPHABETS), ["kern"], f"inter-{weight.lower()}.otf")
        for tag, face in FACES.items():
            files = [path for path in (LOCALES / tag / "engine").glob("*.ftl") if path.stem not in NEVER_PRINTED]
            messages = "".join(path.read_text("utf-8") for path in files)
            codes = {ord(character) for character in messages + NUMERALS + TITLE_WORDS[tag]} - set(inter.getBestCmap())
            codes |= code_points(PUNCTUATION_AND_FULL_WIDTH + (KANA if tag == "ja" else []))
            noto = TTFont(folder / f"noto/NotoSansCJK-{weight}.ttc", fontNumber=face, recalcTimestamp=False)
            cut(noto, codes, [], f"noto-{tag}-{weight.lower()}.otf")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/opentype"))
