"""Tiny fonts that stand in for a computer's own. Each letter is a block of its own width."""

import io

import pygame
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike

EM = 1000


def _block(width):
    pen = TTGlyphPen(None)
    if width:
        pen.moveTo((50, 0))
        for corner in ((50, 700), (width - 50, 700), (width - 50, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def block_font(widths, weight=400, blank=False):
    """`widths` has thousandths of an em for each letter, or for a glyph that has only a name."""
    names = {key: key if len(key) > 1 else f"u{ord(key):05X}" for key in widths}
    glyphs = {".notdef": 500} | {names[key]: width for key, width in widths.items()}
    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(key): name for key, name in names.items() if len(key) == 1})
    font.setupGlyf({name: _block(0 if blank else width) for name, width in glyphs.items()})
    font.setupHorizontalMetrics({name: (width, 50) for name, width in glyphs.items()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupOS2(usWeightClass=weight)
    font.setupPost()
    return font


def joining_font():
    """Its Arabic beh is an em wide alone, and narrower where it joins."""
    font = block_font({"ب": EM, "first": 200, "middle": 300, "last": 400})
    forms = {"init": "first", "medi": "middle", "fina": "last"}
    features = (f"feature {tag} {{ sub u00628 by {form}; }} {tag};" for tag, form in forms.items())
    font.addOpenTypeFeatures("languagesystem arab dflt;" + "".join(features))
    return font


def layered_emoji(emoji):
    """As Windows keeps them. It is red."""
    font = block_font({emoji: EM, "layer": EM})
    font.setupCOLR({f"u{ord(emoji):05X}": [("layer", 0)]})
    font.setupCPAL([[(1, 0, 0, 1)]])
    return font


def pictured_emoji(emoji):
    """As macOS keeps them. It is red, and 160 pixels wide."""
    font, name = block_font({emoji: EM}, blank=True), f"u{ord(emoji):05X}"
    picture, png = pygame.Surface((160, 160)), io.BytesIO()
    picture.fill("red")
    pygame.image.save(picture, png, "png")
    strike = Strike(ppem=160)
    strike.glyphs[name] = Glyph(glyphName=name, graphicType="png ", imageData=png.getvalue())
    font.font["sbix"] = newTable("sbix")
    font.font["sbix"].strikes[160] = strike
    return font
