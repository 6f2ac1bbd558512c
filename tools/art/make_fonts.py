"""Make the fonts in assets/fonts from their published sources.

python -m tools.art.make_fonts FREDOKA_PACKAGE NOTO_COLLECTION

The first is npm's `@expo-google-fonts/fredoka` 0.4.1, unpacked (`npm pack`, then `tar xzf`). The second is
NotoSansCJK-Bold.ttc, from Debian's `fonts-noto-cjk`. The TC subset has Big5's common characters, all of GB 2312, others
that are common in names, kana, bopomofo, CJK punctuation, and what Noto has of Latin, Greek, Cyrillic and arrows. The
SC subset has GB 2312, for the mainland's forms and punctuation.
"""

import argparse
import shutil
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

FONTS = Path(__file__).parents[2] / "assets" / "fonts"
FREDOKA_WEIGHTS = {"Medium": 500, "SemiBold": 600}

BIG5_COMMON = range(0xA440, 0xC67F)
GB2312 = range(0xA1A1, 0xF7FF)
BLOCKS = (
    range(0x0020, 0x0250),  # Latin-1, Latin Extended-A and -B
    range(0x0370, 0x0500),  # Greek, Cyrillic
    range(0x1E00, 0x1F00),  # Latin Extended Additional
    range(0x2010, 0x2070),  # dashes, quotes, the ellipsis
    range(0x2190, 0x2200),  # arrows
    range(0x3000, 0x3130),  # CJK punctuation, kana, bopomofo
    range(0xFF01, 0xFF66),  # full-width forms
)
SIGNS = "−✓▲▶▼◀♥♪"
# The designer's name, and characters that the two standards leave out but people's names do not.
NAMES = (
    "卂弈堃喆昇玥彣珮淇婷妤瑄"
    "珺珉玟玹玠玨珏珣珩珵琇琍琁琋琤琬琮琯琰琹瑀瑢瑱瑭瑋璁璟璠璿璘瓅瓏瓔珈珞玢玶珅珽"
    "旻昀昉昕昫昱昶昺晞晙晟晢晧晫晳暐暄暘暟曄曈旼昪晗"
    "炘炤炫烜烱焜焮焺煇煊煒煐煚熲燁燊燚燿爔焯"
    "沄沅沛沂汯泓洺浤浚浛淯淏淼渼湉湘湞溱滺漩潁澂澔濬瀅瀞灃灝洧涴渃"
    "妘妡妍姈姍姵姸姮姞娸婕婭婼媃媄媖媺嫚嫺嫻嬅嬿孆嫄媞"
    "芃芊芮芸苡苳茜荃荺莛菀菈萓萱葶蒨蓁蓓蔆蕓蕎薌蘐芠芷蕥"
    "鈞鈺鉉鉦銓鋆鋐鋒錡錚鍇鎂鎧鎔鏵鐿鑫鈁鈜銨鍠"
    "伃佾俁俋俐俞倢倧倩偉偲傑僑儁儷仝佺侖俽"
    "峯峮崧崑崙嵐嶸崢岍峘崚嶔堉垚堯埕塏墉圻"
    "彧彥彤徫忞恆恺悅惇愷慜懋憓懌翀翊翎翾翃翬"
    "祎祐祺禎禕禔禛祤秝稘穎竑竣筠筱箐紘紜綉綺緁緯縈綝"
    "柟栢桓梃梓棨棻楨楷榕槿樺樑檍杺枏榆"
    "詠誼諭諺謙譞訢詒謦贇赟頔頎頡顓顥颺飏騏驊骉犇羴龑龢龔"
    "甯皞皓睿睎劭劼勛勳叡吔咏啓喬嘉囍靚靓韜韡霈霆靄雋陞邨鄺鄔郃閆閻闞鍾鄒佘冼凃卲麪裏着綫衞"
)


def decoded(codes: Iterable[int], encoding: str) -> str:
    """The characters that a two-byte encoding has among `codes`."""
    return "".join(code.to_bytes(2).decode(encoding, errors="ignore") for code in codes)


def wanted() -> set[int]:
    """The code points to keep, of those that Noto has."""
    text = decoded(BIG5_COMMON, "big5") + decoded(GB2312, "gb2312") + SIGNS + NAMES
    return {ord(character) for character in text if character.isprintable()}.union(*BLOCKS)


def copy_fredoka(package: Path) -> None:
    for weight, number in FREDOKA_WEIGHTS.items():
        style = f"{number}{weight}"
        shutil.copyfile(package / style / f"Fredoka_{style}.ttf", FONTS / f"Fredoka-{weight}.ttf")


def subset_noto(collection: Path, family: str, code_points: set[int], file: str) -> None:
    fonts = TTCollection(collection, lazy=True, recalcTimestamp=False).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == family)
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True, name_IDs=["*"])
    options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=code_points)
    subsetter.subset(font)
    font.save(FONTS / file)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the fonts in assets/fonts.")
    parser.add_argument("fredoka", type=Path, help="the unpacked npm package @expo-google-fonts/fredoka")
    parser.add_argument("noto", type=Path, help="NotoSansCJK-Bold.ttc, from Debian's fonts-noto-cjk")
    arguments = parser.parse_args()
    copy_fredoka(arguments.fredoka)
    subset_noto(arguments.noto, "Noto Sans CJK TC", wanted(), "NotoSansCJK.otf")
    subset_noto(arguments.noto, "Noto Sans CJK SC", set(map(ord, decoded(GB2312, "gb2312"))), "NotoSansCJK-SC.otf")


if __name__ == "__main__":
    main()
