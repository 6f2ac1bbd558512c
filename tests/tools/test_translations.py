"""The catalogues and the level files are whole in every language, and the fonts can show them."""

import ast
import gettext
import json
import re
from functools import cache
from string import Formatter

import pygame
import pytest
from babel.messages import Catalog
from fontTools.ttLib import TTFont

from game.core import language
from game.core.language import LANGUAGES, _
from game.ui.gfx.fonts import font_file
from game.ui.gfx.text import line_image
from tools.art import translations
from tools.art.make_fonts import GB2312, decoded
from tools.art.translations import ROOT, TRANSLATED, is_translated

UPDATE = "Run `python -m tools.art.translations`: see docs/design/languages.md"
CHINESE = re.compile("[\u4e00-\u9fff]")
NAMES = "陳大文 陈伟 黃淑芬 张婷婷 林怡君 王俊傑 劉詠琪 赵梓涵 歐陽鋒 吳宗憲 李喆 游錫堃 鄧昇 萧玥 邱瑋 尹卂 Zoë Åsa"
RECOGNISERS = (
    "ui/gfx/text.py",
    "ui/gfx/line_breaks.py",
    "core/encodings.py",
    "core/move_list.py",
    "core/tidying.py",
    "titles/singer/rules.py",
)

template = cache(translations.extract)
each_language = pytest.mark.parametrize("spoken", TRANSLATED)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def messages(catalog):
    return [message for message in catalog if message.id]


@cache
def catalogue(spoken):
    return messages(translations.read(spoken))


@cache
def level_texts():
    """Each text by language, from every level file."""
    found = []

    def note(row):
        found.extend([row] * ("en" in row))
        return row

    for path in sorted((ROOT / "levels").rglob("*.jsonl")):
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("{"):
                json.loads(line, object_hook=note)
    assert len(found) > 200
    return found


def all_text(spoken):
    translated = [form for message in catalogue(spoken) for form in forms(message.string)]
    return translated + [texts.get(spoken, "") for texts in level_texts()]


def pairs(spoken):
    """Each English text with its translation, from the catalogue and the level files."""
    translated = [(forms(message.id)[0], forms(message.string)[0]) for message in catalogue(spoken)]
    return translated + [(texts["en"], texts.get(spoken, "")) for texts in level_texts()]


def placeholders(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


@cache
def glyphs(file):
    return TTFont(ROOT / "assets" / "fonts" / file).getBestCmap()


def without_glyph(texts, spoken):
    letters = filter(str.isprintable, set("".join(texts)))
    files = ((letter, font_file(letter, bold, spoken == "zh-Hans")) for letter in letters for bold in (False, True))
    return {letter for letter, file in files if ord(letter) not in glyphs(file)}


@each_language
def test_the_catalogue_has_the_messages_of_the_source_and_no_others(spoken):
    catalog = translations.read(spoken)
    assert {message.id for message in messages(catalog)} == {message.id for message in messages(template())}, UPDATE
    assert not catalog.obsolete, UPDATE


@each_language
def test_every_message_is_translated(spoken):
    assert [message.id for message in catalogue(spoken) if not is_translated(message)] == [], UPDATE


@each_language
def test_the_compiled_catalogue_is_up_to_date(spoken):
    with translations.po_file(spoken).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    del compiled[""]
    expected = {}
    for message in catalogue(spoken):
        if message.pluralizable:
            expected |= {(message.id[0], index): form for index, form in enumerate(message.string)}
        else:
            expected[message.id] = message.string
    assert compiled == expected, UPDATE


@each_language
def test_a_translation_has_the_placeholders_of_its_message(spoken):
    for message in catalogue(spoken):
        for form in forms(message.string):
            assert placeholders(form) == placeholders(forms(message.id)[-1]), message.id


def test_the_source_translates_only_what_can_be_extracted():
    """An f-string is filled in before it is looked up, so it would stay English."""
    pattern = re.compile(r"""\b(?:_|N_|ngettext)\(\s*f["']""")
    assert [path for path in (ROOT / "game").rglob("*.py") if pattern.search(path.read_text("utf-8"))] == []


def test_no_message_is_inside_an_f_string():
    """Before Python 3.12 the extractor does not look there, so it would stay English."""
    sources = [path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py")]
    pattern = re.compile(r"""\bf["'].*\{[^}]*\b(?:_|N_|ngettext)\(["'].*""")
    assert pattern.search("""f"{usual} {_('Pick a game')}" """)
    assert [line for source in sources for line in pattern.findall(source)] == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Zoë", "請等 Zoë 走完"), ("玩家 1", "請等玩家 1 走完"), ("A小明", "請等 A小明走完"), ("{0}", "請等{0}走完")],
)
def test_chinese_is_spaced_from_a_latin_name_and_the_name_is_left_as_it_is(name, expected, monkeypatch):
    monkeypatch.setattr(language, "_current", "zh-Hant")
    assert _("Wait for {name} to move").format(name=name) == expected


@each_language
def test_spacing_changes_nothing_else_in_a_translation(spoken, monkeypatch):
    monkeypatch.setattr(language, "_current", spoken)
    for message in catalogue(spoken):
        if not message.pluralizable:
            values = {name: 7 for name, _spec in placeholders(message.id)}
            spaced, plain = _(message.id).format(**values), message.string.format(**values)
            assert spaced.replace(" ", "") == plain.replace(" ", "")


def test_the_level_files_are_in_every_language():
    assert [texts["en"] for texts in level_texts() if set(texts) != set(LANGUAGES)] == []


@pytest.mark.parametrize(("spoken", "encoding"), [("zh-Hant", "big5"), ("zh-Hans", "gb2312")])
def test_each_chinese_keeps_to_its_own_script(spoken, encoding):
    letters = set(CHINESE.findall("".join(all_text(spoken)))) - set("卂")
    assert {letter for letter in letters if not letter.encode(encoding, errors="ignore")} == set()


@each_language
def test_chinese_has_its_own_punctuation(spoken):
    assert [text for text in all_text(spoken) if re.search(f"{CHINESE.pattern}[,.:;?!()]", text)] == []


@pytest.mark.parametrize(
    ("english", "traditional", "simplified"),
    [
        (r"\bhome\b", "正位", "正位"),
        ("cooling", "冷卻", "冷却"),
        ("both win|shared win", "共贏", "共赢"),
        ("pillar", "臺柱|地型", "台柱|地型"),
        ("keep the pillars", "地型", "地型"),
        ("corner's three cells|opposite corner|corner opposite", "出場角", "出场角"),
        ("microphone", "話筒", "话筒"),
        (r"\blegs?\b(?!})", "步", "步"),
        ("walker", "人物", "人物"),
        ("deep (bridge|left)", "深橋", "深桥"),
        ("shallow", "淺橋", "浅桥"),
        (r"\ba draw\b|\bthe draw\b|is drawn", "和棋", "和棋"),
        ("^oddboard$", "奇弈", "奇弈"),
    ],
)
def test_the_vocabulary_is_used(english, traditional, simplified):
    for spoken, term in (("zh-Hant", traditional), ("zh-Hans", simplified)):
        about = [chinese for source, chinese in pairs(spoken) if re.search(english, source, re.IGNORECASE)]
        assert about
        assert [chinese for chinese in about if not re.search(term, chinese)] == []


@each_language
@pytest.mark.parametrize(
    ("unwanted", "instead"),
    [
        ("比[賽赛]|[對对]局", "局 for a round, 場 for a match"),
        ("平局|平手|[}0-9] 平", "和棋 for a draw, 共贏 for a shared win"),
        ("走法", "著法"),
        ("(?<!不[會会])放[棄弃](?!行[動动])|停一手", "放棄行動 for a pass"),
        ("[協协幫帮]助", "求助 for help, 輔助 for assists"),
        ("教程", "教學"),
        ("合[規规]", "合法"),
        ("[註注]解", "評註"),
        ("[後后]退", "退回 for taking back a step"),
        ("[歸归]位", "到正位"),
        ("架[橋桥]", "搭橋"),
        ("[一二三兩两每}0-9] ?段", "步 for a leg of a dash"),
        ("[藍蓝]方", "no colour of a tile for a player"),
        ("[雙双][輸输]", "同輸 when both lose"),
        ("第[一二三]停[點点]", "停點 1, 2 and 3, as the stage numbers them"),
        ("撞[^，。]*[話话]筒", "撿 for taking a microphone, which stops no singer"),
        ("[規规][則则]手[冊册]", "規則書"),
    ],
)
def test_no_second_word_is_used_for_the_same_thing(spoken, unwanted, instead):
    pages = [ROOT / "README.zh-Hant.md", *ROOT.glob("docs/guide/*.zh-Hant.md")]
    texts = all_text(spoken) + [line for page in pages for line in page.read_text("utf-8").splitlines()]
    assert [text for text in texts if re.search(unwanted, text)] == [], instead


@pytest.mark.parametrize(
    ("spoken", "foreign"),
    [
        ("zh-Hant", "[“”]|設置|文件夾|手柄|菜單|屏幕|默認|軟件|鼠標|窗口|粘貼|加載|導入"),
        ("zh-Hans", "[「」]|设定|档案|资料|(?<!对)手把|选单|萤幕|预设|软体|滑鼠|视窗|贴上|载入|略过|储存|程式|覆盘"),
    ],
)
def test_each_chinese_keeps_to_its_own_usage(spoken, foreign):
    """Traditional is written as in Taiwan, and Simplified as on the mainland."""
    assert [text for text in all_text(spoken) if re.search(foreign, text)] == []


@each_language
def test_a_move_is_never_called_a_step(spoken):
    """步 is a leg of a dash or a step of a walk."""
    about_steps = re.compile(r"\b(legs?|steps?|dash|walks?)\b", re.IGNORECASE)
    assert [chinese for source, chinese in pairs(spoken) if "步" in chinese and not about_steps.search(source)] == []


@each_language
def test_the_fonts_have_every_character_of_a_language(spoken):
    assert without_glyph(all_text(spoken), spoken) == set()


@pytest.mark.parametrize("spoken", LANGUAGES)
def test_the_fonts_have_every_character_of_the_source_and_common_names(spoken):
    english = [texts["en"] for texts in level_texts()]
    english += [form for message in messages(template()) for form in forms(message.id)]
    assert set("←↑→↓·×") <= set("".join(source_strings()))
    assert without_glyph([*source_strings(), *english, NAMES], spoken) == set()
    assert without_glyph(["한"], spoken) == {"한"}


def test_simplified_chinese_is_drawn_in_the_mainlands_forms_at_the_same_widths():
    letters = "".join(letter for letter in decoded(GB2312, "gb2312") if letter.isprintable())
    assert without_glyph([letters], "zh-Hans") == set()
    for sample in ("骨", "，", "。"):
        one, other = (line_image(sample, 44, False, "#ffffff", None, mainland) for mainland in (True, False))
        assert one.size == other.size
        assert pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(other, "RGBA")


@cache
def source_strings():
    """Without the modules that list characters in order to recognise them. Their messages are checked apart."""
    paths = set((ROOT / "game").rglob("*.py")) - {ROOT / "game" / name for name in RECOGNISERS}
    sources = (source for path in paths if not (source := path.read_text("utf-8")).isascii())
    nodes = (node for source in sources for node in ast.walk(ast.parse(source)))
    return [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def test_an_update_keeps_what_is_translated_and_asks_for_the_rest(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(translations, "ROOT", tmp_path)
    monkeypatch.setattr(translations, "TRANSLATED", ("zh-Hant",))
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "a.py").write_text('_("Kept")\nN_("New")\nngettext("Cube", "Cubes", 2)\n_("Doubt")\n')
    old = Catalog("zh_Hant")
    old.add("Kept", "留")
    old.add("Gone", "去")
    old.add("Doubt", "疑", flags=["fuzzy"])
    translations.write("zh-Hant", old)

    assert translations.main() == 1
    assert re.findall("New|Cubes|Doubt|Kept", capsys.readouterr().out) == ["New", "Cubes", "Doubt"]
    text = translations.po_file("zh-Hant").read_text("utf-8")
    assert "留" in text
    assert not re.search(r"Gone|Date|\.py:\d", text)
    translations.main()
    assert translations.po_file("zh-Hant").read_text("utf-8") == text


def test_sentences_are_joined_with_a_space_only_where_the_script_needs_one():
    assert language.in_sequence("One.", "", "Two.") == "One. Two."
    assert language.in_sequence("一。", "二！", "OK") == "一。二！OK"
