import pygame
import pytest
from fontTools.ttLib import TTFont

from tools.art.make_fonts import BIG5_COMMON, FONTS, GB2312, NAMES, SIGNS, decoded


def test_the_chinese_font_has_both_standards_and_the_extras():
    big5, gb2312 = decoded(BIG5_COMMON, "big5"), decoded(GB2312, "gb2312")
    assert sum(map(str.isalpha, set(big5) - set(map(chr, range(128))))) == 5401
    assert sum("一" <= character <= "鿿" for character in gb2312) == 6763
    present = TTFont(FONTS / "NotoSansCJK.otf").getBestCmap()
    text = filter(str.isprintable, big5 + gb2312 + NAMES + SIGNS + "あアㄅ，。「」éñΩЖ→×…")
    assert [character for character in text if ord(character) not in present] == []


@pytest.mark.parametrize(
    ("file", "text"), [("Fredoka-Medium.ttf", "Odd"), ("Fredoka-SemiBold.ttf", "Odd"), ("NotoSansCJK.otf", "尹卂弈")]
)
def test_pygame_draws_each_character_differently(file, text):
    pygame.font.init()
    font = pygame.font.Font(FONTS / file, 32)
    pictures = {pygame.image.tobytes(font.render(character, True, "white"), "RGBA") for character in text}
    assert len(pictures) == len(set(text))
