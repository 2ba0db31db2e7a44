"""Reads a .po file so that a bad entry costs only itself. polib stops at one, or misreads it."""

import gettext
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, as_text, not_utf8, read_bytes
from tabletop.base.spelling import shortened
from tabletop.i18n.translate import tr

_LINE = re.compile(
    r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\]|)\s*["“„”]((?:[^"\\“”]++|\\.|[“”])*)["“”]'
)
_ORDER = re.compile(r"(msgctxt )?msgid (msgstr |msgid_plural (msgstr\[\d\] )+)")
_ENGLISH_RULE = "nplurals=2; plural=(n != 1);"

_Lines = list[tuple[int, str]]


class Flaw(NamedTuple):
    line: int
    words: Callable[[], str]  # Late, as the language is that of the catalogue being read.


def po_text(path: Path) -> str:
    """In UTF-8, or else as its header says. A letter that is of neither becomes U+FFFD."""
    data = read_bytes(path, MEGABYTE)
    text = as_text(path, data, "replace")
    if "\ufffd" in text and (charset := re.search(r"charset=([\w-]+)", text)):
        with suppress(LookupError, ValueError):
            return data.decode(charset[1])
    return text


def read_po(path: Path) -> tuple[gettext.GNUTranslations, list[Flaw]]:
    import polib

    from tabletop.content.letters.warnings import no_font_for, with_undrawable

    flaws: list[Flaw] = []
    text = po_text(path)
    written = [lines for lines in _entries(text) if _is_well_written(lines, flaws)]
    if not written:
        raise BadFileError(path, tr("this is not a gettext catalogue; begin from kobold-bomba.pot"))
    parsed = polib.pofile("\n" + "\n".join(map(_tidied, written)), encoding="utf-8")
    # polib counts lines in its own way, so each entry is given its own as a comment.
    entries = {int(entry.comment): entry for entry in parsed.translated_entries()}
    rule, forms = _plural_rule(text, parsed.metadata, flaws)
    kept = polib.POFile()
    kept.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": rule}
    seen = set()
    for line, entry in entries.items():
        allowed = blanks_in(entry.msgid) | blanks_in(entry.msgid_plural)
        used = set().union(*map(blanks_in, (entry.msgstr, *entry.msgstr_plural.values())))
        if not used <= allowed:
            flaws.append(Flaw(line, partial(_wrong_blank, entry.msgid, allowed)))
        elif entry.msgid and (forms or not entry.msgid_plural):
            kept.append(entry)
            if entry.msgid_plural and len(entry.msgstr_plural) != forms:
                flaws.append(Flaw(line, partial(_wrong_forms, len(entry.msgstr_plural), forms)))
            elif (entry.msgctxt, entry.msgid) in seen:
                flaws.append(Flaw(line, partial(_twice, entry.msgid)))
            seen.add((entry.msgctxt, entry.msgid))
    texts = ((n, " ".join([e.msgstr, *e.msgstr_plural.values()])) for n, e in entries.items())
    flaws += [Flaw(line, partial(no_font_for, letters)) for line, letters in with_undrawable(texts)]
    return gettext.GNUTranslations(io.BytesIO(kept.to_binary())), sorted(flaws, key=lambda f: f[0])


def _entries(text: str) -> Iterator[_Lines]:
    """Without their comments, but for their flags."""
    entry: _Lines = []
    named = translated = False
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        begins = line.startswith(("#,", "msgctxt", "msgid")) and not line.startswith("msgid_")
        if (begins and (named or translated)) or (translated and not line):
            yield entry
            entry, named, translated = [], False, False
        if line.startswith("#,") or line[:1] not in ("", "#", "\x1a"):
            entry.append((number, line))
            named = named or line.startswith("msgid")
            translated = translated or line.startswith("msgstr")
        elif line.startswith("#~") and not named:
            entry = []  # The flags were an obsolete entry's.
    if entry:
        yield entry


def _is_well_written(lines: _Lines, flaws: list[Flaw]) -> bool:
    keywords = ""
    for number, line in lines:
        if line.startswith("#"):
            continue
        if "\ufffd" in line:
            flaws.append(Flaw(number, not_utf8))
        elif not (found := _LINE.fullmatch(line)) or not (keywords or found[1]):
            flaws.append(Flaw(number, _bad_line))
        else:
            keywords += found[1] and f"{found[1]} "
            continue
        return False
    if keywords and not _ORDER.fullmatch(keywords):
        flaws.append(Flaw(lines[0][0], _bad_order))
    return bool(_ORDER.fullmatch(keywords))


def _tidied(lines: _Lines) -> str:
    parts = [found for _, line in lines if (found := _LINE.fullmatch(line))]
    fuzzy = any(line.startswith("#,") and "fuzzy" in line for _, line in lines)
    number = next(number for number, line in lines if line.startswith("msgstr"))
    return f"#. {number}\n{'#, fuzzy' * fuzzy}\n" + "".join(f'{p[1]} "{p[2]}"\n' for p in parts)


def _plural_rule(text: str, header: dict[str, str], flaws: list[Flaw]) -> tuple[str, int]:
    """And how many forms it has: none, if it can't be used."""
    rule = next((value for key, value in header.items() if key.lower() == "plural-forms"), "")
    rule = rule.strip() or _ENGLISH_RULE
    with suppress(ValueError, ArithmeticError, RecursionError):
        if found := re.search(r"\bplural\s*=([^;]*)", rule):
            form = gettext.c2py(found[1].strip())
            forms = 1 + max(map(form, range(200)))
            stated = re.search(r"nplurals\s*=\s*(\d)", rule)
            forms = max(forms, int(stated[1]) if stated else 0)
            return f"nplurals={forms}; plural={found[1].strip()};", forms
    line = text.count("\n", 0, text.lower().find("plural-forms")) + 1
    flaws.append(Flaw(line, _bad_rule))
    return _ENGLISH_RULE, 0


def blanks_in(sentence: str) -> set[str]:
    try:
        parts = list(Formatter().parse(sentence))
    except ValueError:
        return {sentence}
    return {f"{name}{spec}{cast or ''}" for _, name, spec, cast in parts if name is not None}


def _bad_line() -> str:
    return tr('write it as msgstr "…", with one quote at each end and \\" for one inside')


def _bad_order() -> str:
    return tr("an entry needs one msgid, and then its msgstr")


def _bad_rule() -> str:
    return tr("Plural-Forms can't be read; English has: {rule}", rule=_ENGLISH_RULE)


def _twice(sentence: str) -> str:
    return tr('"{words}" is translated twice; keep only one', words=shortened(sentence))


def _wrong_forms(given: int, forms: int) -> str:
    return tr(
        "the number of forms is {given} here, and {forms} by Plural-Forms in the header",
        given=given,
        forms=forms,
    )


def _wrong_blank(sentence: str, allowed: set[str]) -> str:
    if not allowed:
        return tr('the translation of "{words}" can have no blank', words=shortened(sentence))
    return tr(
        'the translation of "{words}" can have only these blanks: {blanks}',
        words=shortened(sentence),
        blanks=", ".join(f"{{{name}}}" for name in sorted(allowed)),
    )
