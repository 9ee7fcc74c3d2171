"""A pixel font with capitals seven pixels high."""

from .pixels import ASSETS, blank, typed

# Characters stand side by side. Rows past the seventh hang under the line.
SPECIMENS = {
    "ABCDEFGHIJKLM": """
.ww. www. .ww. www. wwww wwww .ww. w..w www ...w w..w w... w...w
w..w w..w w..w w..w w... w... w..w w..w .w. ...w w..w w... ww.ww
w..w w..w w... w..w w... w... w... w..w .w. ...w w.w. w... w.w.w
wwww www. w... w..w www. www. w.ww wwww .w. ...w ww.. w... w.w.w
w..w w..w w... w..w w... w... w..w w..w .w. w..w w.w. w... w...w
w..w w..w w..w w..w w... w... w..w w..w .w. w..w w..w w... w...w
w..w www. .ww. www. wwww w... .www w..w www .ww. w..w wwww w...w""",
    "NOPQRSTUVWXYZ": """
w...w .ww. www. .ww. www. .www wwwww w..w w...w w...w w...w w...w wwww
ww..w w..w w..w w..w w..w w... ..w.. w..w w...w w...w w...w w...w ...w
ww..w w..w w..w w..w w..w w... ..w.. w..w w...w w...w .w.w. .w.w. ..w.
w.w.w w..w www. w..w www. .ww. ..w.. w..w w...w w.w.w ..w.. ..w.. .w..
w..ww w..w w... w..w w.w. ...w ..w.. w..w .w.w. w.w.w .w.w. ..w.. w...
w..ww w..w w... w.w. w..w ...w ..w.. w..w .w.w. ww.ww w...w ..w.. w...
w...w .ww. w... .w.w w..w www. ..w.. .ww. ..w.. w...w w...w ..w.. wwww""",
    "abcdefghijklm": """
.... w... ... ...w .... ..w .... w... w .w w... w. .....
.... w... ... ...w .... .w. .... w... . .. w... w. .....
.www www. .ww .www .ww. www .www www. w .w w..w w. wwww.
w..w w..w w.. w..w w..w .w. w..w w..w w .w w.w. w. w.w.w
w..w w..w w.. w..w wwww .w. w..w w..w w .w ww.. w. w.w.w
w.ww w..w w.. w..w w... .w. w..w w..w w .w w.w. w. w.w.w
.w.w www. .ww .www .www .w. .www w..w w .w w..w .w w.w.w
.... .... ... .... .... ... ...w .... . .w .... .. .....
.... .... ... .... .... ... .ww. .... . w. .... .. .....""",
    "nopqrstuvwxyz": """
.... .... .... .... ... .... .w. .... ..... ..... ... .... ....
.... .... .... .... ... .... .w. .... ..... ..... ... .... ....
www. .ww. www. .www w.w .www www w..w w...w w...w w.w w..w wwww
w..w w..w w..w w..w ww. w... .w. w..w w...w w.w.w w.w w..w ...w
w..w w..w w..w w..w w.. .ww. .w. w..w .w.w. w.w.w .w. w..w .ww.
w..w w..w w..w w..w w.. ...w .w. w..w .w.w. w.w.w w.w w..w w...
w..w .ww. www. .www w.. www. ..w .www ..w.. .w.w. w.w .www wwww
.... .... w... ...w ... .... ... .... ..... ..... ... ...w ....
.... .... w... ...w ... .... ... .... ..... ..... ... .ww. ....""",
    "0123456789": """
.ww. ..w. .ww. www. w..w wwww .ww. wwww .ww. .ww.
w..w .ww. w..w ...w w..w w... w... ...w w..w w..w
w..w ..w. ...w ...w w..w www. www. ...w w..w w..w
w..w ..w. ..w. .ww. wwww ...w w..w ..w. .ww. .www
w..w ..w. .w.. ...w ...w ...w w..w .w.. w..w ...w
w..w ..w. w... ...w ...w w..w w..w .w.. w..w ...w
.ww. .www wwww www. ...w .ww. .ww. .w.. .ww. .ww.""",
    " .,!?:;'\"-/()": """
.. . .. w .ww. . .. w w.w ... ..w .w w.
.. . .. w w..w . .. w w.w ... ..w w. .w
.. . .. w ...w w .w . ... ... .w. w. .w
.. . .. w ..w. . .. . ... ... .w. w. .w
.. . .. w .w.. . .. . ... www .w. w. .w
.. . .. . .... . .. . ... ... w.. w. .w
.. w .w w .w.. w .w . ... ... w.. w. .w
.. . w. . .... . w. . ... ... ... .w w.""",
}


def make_font() -> None:
    page, _ = blank(80, 10 * len(SPECIMENS))
    entries = []
    for shelf, (characters, specimen) in enumerate(SPECIMENS.items()):
        rows = [row.split() for row in specimen.strip().splitlines()]
        x, y = 0, 10 * shelf
        for index, character in enumerate(characters):
            glyph = typed(" ".join(row[index] for row in rows), w="white")
            page.paste(glyph, (x, y))
            entries.append(
                f"char id={ord(character)} x={x} y={y} width={glyph.width} height={glyph.height} "
                f"xoffset=0 yoffset=2 xadvance={glyph.width + 1} page=0 chnl=15\n"
            )
            x += glyph.width + 1
    page.save(ASSETS / "font.png", optimize=True)
    (ASSETS / "font.fnt").write_text(
        'info face="Wick" size=8 smooth=0 aa=1\n'
        f"common lineHeight=11 base=9 scaleW={page.width} scaleH={page.height} pages=1\n"
        'page id=0 file="font.png"\n' + "".join(entries)
    )
