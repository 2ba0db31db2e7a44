"""Says how to mend a text that is not TOML. Of tomllib's complaint, only the place is used."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Callable

from tabletop.base.spelling import at_line, shortened
from tabletop.content.toml_text import Outline, Repeat, signs_only
from tabletop.i18n.translate import mark, tr

_CARD_TEXT = "id", "title", "text", "story", "picture"
# Their values are the maker's own words.
FREE_TEXT = (
    *_CARD_TEXT,
    *("name", "file", "ending", "greeting", "boasts", "complaints", "on_winning", "on_losing"),
)
_LONGEST_LINE = 600  # A longer one is not searched for a mend.
_STATEMENT = re.compile(r"\s*(\[+\s*[^\W\d]|[\w-]+\s*=)")
_WORD = r"(?!(?:true|false)\b)[^\W\d][\w./-]*+(?: [\w./-]++)*+"
_NOT_A_NUMBER = re.compile(r"(\w++)\s*=\s*+([^\W\d][\w ]*+|\d++ +[^\W\d]++|\d++,\d\d?)\s*(?:#.*)?")
_ASSIGNMENT = re.compile(r"(\s*[\w.-]+\s*=\s*)([^\s\[{].*?)\s*")
_NUMBER_WORDS = {
    word: number
    for words in (
        "zero one two three four five six seven eight nine ten eleven twelve",
        "zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć",
    )
    for number, word in enumerate(words.split())
}
_ONE_QUOTE = mark(
    'text needs one straight quote (") at each end, on one line, and \\" for one inside'
)


def syntax_mistake(text: str, error: ValueError) -> str:
    lines = text.split("\n")
    at = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    if not isinstance(error, tomllib.TOMLDecodeError):  # Python refuses to read so many digits.
        number = next((n for n, s in enumerate(lines, 1) if re.search(r"[\d_]{640}", s)), 1)
        return at_line(number, tr("this number is too long"))
    number = int(at[1]) if at else text.rstrip().count("\n") + 1
    if not at and '"\'"' in str(error):  # It sought the other apostrophe to the end of the file.
        number = text.count("\n", 0, text.rfind("'")) + 1
    line = lines[number - 1]
    above = Outline("\n".join(lines[: number - 1]))
    if above.open and (above.open[-1].sign == "{" or _STATEMENT.match(line)):
        return _never_closed(above)
    whole = Outline("\n".join(lines[:number]))
    if repeat := next((repeat for repeat in whole.repeats if repeat.line == number), None):
        return _repeated(repeat, whole)
    if not at and (found := re.search("\"{3}|'{3}", text)) and text.count(found[0]) % 2:
        number = text.count("\n", 0, text.rindex(found[0])) + 1
        return at_line(number, tr("this text is never closed; end it with {sign}", sign=found[0]))
    if not at and whole.open and whole.open[-1].line < number and _is_toml(line, in_list=True):
        return _never_closed(whole)
    if above.open and _is_toml(line, in_list=True):
        before = max(n for n in range(1, number) if signs_only(lines[n - 1]).strip())
        if not signs_only(lines[before - 1]).rstrip().endswith((",", "[")):
            return at_line(before, tr("a comma is missing at the end of this line"))
    if _text_goes_on(line, lines[number : number + 9]):
        return at_line(number, tr("a text must stay on one line; join the next line to this one"))
    return at_line(number, _advice(line, bool(above.open)))


def _text_goes_on(line: str, below: list[str]) -> bool:
    """Whether Enter was pressed between its quotes."""
    ending = next((later for later in below if '"' in later or _STATEMENT.match(later)), "")
    return line.count('"') % 2 == ending.count('"') % 2 == 1 and not _STATEMENT.match(ending)


def _never_closed(outline: Outline) -> str:
    sign, line, _ = outline.open[-1]
    if sign == "{":
        return at_line(line, tr("curly brackets must open and close on the same line"))
    return at_line(line, tr("this list is never closed; end it with ]"))


def same_key_mistake(text: str, key: str) -> str:
    """For two keys that differ only in letter case."""
    outline = Outline(text)
    if repeat := next((repeat for repeat in outline.repeats if repeat.place[-1] == key), None):
        return _repeated(repeat, outline)
    headings = re.finditer(rf"(?im)^[ \t\[]*+({re.escape(key)})[ \t]*+[].]", text)
    odd = next((heading.start() for heading in headings if heading[1] != key), 0)
    words = tr('write "{key}" in small letters, here and everywhere', key=shortened(key))
    return at_line(text.count("\n", 0, odd) + 1, words)


def _repeated(repeat: Repeat, outline: Outline) -> str:
    place, first = repeat.place, outline.lines[repeat.place]
    key = shortened(next((step for step in reversed(place) if isinstance(step, str)), ""))
    if repeat.is_heading and len(place) == 1:
        words = tr(
            '"{key}" is already on line {first}; begin each one with [[{key}]], in two pairs of '
            "brackets",
            key=key,
            first=first,
        )
    elif key in ("id", "title") and len(place) == 3 and first < repeat.line - 1:
        words = tr(
            '"{key}" is already on line {first}; if a new card begins here, put a line such as '
            "[[{section}]] above it",
            key=key,
            first=first,
            section=shortened(place[0]),
        )
    elif key == "effects" or (key == "kind" and "effects" in place):
        words = tr(
            "a card has one list of effects, with each in its own curly brackets: {example}",
            example="effects = [{ kind = … }, { kind = … }]",
        )
    elif first == repeat.line:
        words = tr('"{key}" is there twice; keep only one', key=key)
    else:
        words = tr('"{key}" is already on line {first}; keep only one', key=key, first=first)
    return at_line(repeat.line, words)


def _is_toml(line: str, in_list: bool) -> bool:
    if in_list and not signs_only(line).rstrip().endswith("]"):
        line += "\n]"
    try:
        tomllib.loads(f"list = [{line}" if in_list else line)
    except (ValueError, RecursionError):
        return False
    return True


def _advice(line: str, in_list: bool) -> str:
    """The first mend that the line needs, and the line with all of them, if it then is TOML."""
    mended, first = line.strip(), ""
    if re.search(r"[\x00-\x08\x0b-\x1f\x7f]", line):
        return tr("it holds an invisible character; type the line again")
    if signs_only(mended).rstrip().endswith("="):
        return tr("a value is missing after =")
    if (found := _NOT_A_NUMBER.fullmatch(mended)) and found[1].lower() not in FREE_TEXT:
        return _bare_value(shortened(found[1]), found[2].strip())
    if (found := re.match(r"(\w+)\s*=", mended)) and not found[1].isascii():
        keys = ", ".join(_CARD_TEXT)
        return tr('"{key}" is no key; they are in English, such as {keys}', key=found[1], keys=keys)
    signs = signs_only(line).rstrip()
    unclosed = signs.count("{") > signs.count("}")
    goes_on = unclosed and signs.endswith((",", "{"))
    for words, mend in () if goes_on or len(line) > _LONGEST_LINE else _MENDS:
        if (changed := mend(mended)) != mended:
            mended, first = changed, first or words
            if _is_toml(mended, in_list):
                return tr("{mistake}. Write: {line}", mistake=tr(first), line=_fitted(mended))
    if sum(map(line.count, '"“„”')) % 2:
        return tr(_ONE_QUOTE)
    if unclosed:
        return tr("curly brackets must open and close on the same line")
    return tr(
        'a line looks like title = "Dog", and a note begins with #. This is neither: {line}',
        line=shortened(line.strip()),
    )


def _bare_value(key: str, value: str) -> str:
    """For one that is neither a number nor in quotes. A number may be meant, with words after."""
    first = value.split()[0].lower()
    if (number := _NUMBER_WORDS.get(first, first if first.isdecimal() else None)) is not None:
        mistake = tr('"{key}" takes a whole number, in digits alone', key=key)
        return tr("{mistake}. Write: {line}", mistake=mistake, line=f"{key} = {shortened(number)}")
    if first[0].isdecimal():
        return tr('"{key}" takes a whole number, in digits alone', key=key)
    return tr(
        '"{key}" is set to {value}; write a number in digits, a word in quotes, or true or false',
        key=key,
        value=shortened(value),
    )


def _fitted(mended: str) -> str:
    """Long texts lose their middles, so that the message stays short."""
    return re.sub(r'([^"]{60})[^"]{40,}([^"]{30})', r"\1…\2", mended)


def _outside_text(pattern: str, replacement: str) -> Callable[[str], str]:
    """A substitution that leaves texts and comments alone."""

    def mend(line: str) -> str:
        for found in reversed(list(re.finditer(pattern, signs_only(line)))):
            line = line[: found.start()] + found.expand(replacement) + line[found.end() :]
        return line

    return mend


def _heading(line: str) -> str:
    found = re.fullmatch(r"[\[({\s]++([A-Za-z_]++)[\s\d]*+[\])}\s,:]*+", signs_only(line))
    return f"[[{found[1]}]]" if found else line


def _note(line: str) -> str:
    if not re.search(r'[=\[\]{}"]|^[\w-]+\s*:|^\w+ +[-\d]+$', line) or re.match(";|--", line):
        return f"# {line.lstrip(';- ')}"
    return _outside_text(r"(?:^|(?<=[\s,]))//", "#")(line)


def _value(test: str, rewrite: Callable[[str], str]) -> Callable[[str], str]:
    """Rewrites the value of a line such as `key = value`, if it is of that pattern."""

    def mend(line: str) -> str:
        found = _ASSIGNMENT.fullmatch(line)
        if not found or _is_toml(line, in_list=False):
            return line
        value = re.sub(r"\s+#[^\"']*$", "", found[2])
        return found[1] + rewrite(value) if re.fullmatch(test, value) else line

    return mend


def _quoted(value: str) -> str:
    return json.dumps(value, ensure_ascii=False)


def _requoted(value: str) -> str:
    opening = "[\"'“„”\u2018]"
    inside = re.sub(f"^{opening}|[\"'“”\u2019]$", "", value)
    return _quoted(inside)


def _digits(value: str) -> str:
    return str(int(re.sub(r"[ ,.']", "", value)))


def _plain_signs(line: str) -> str:
    """In place of the wide ones that a Chinese or Japanese keyboard types."""
    pairs = zip(line, signs_only(line), strict=True)
    return "".join(
        unicodedata.normalize("NFKC", sign) if "\uff01" <= sign <= "\uff5e" else letter
        for letter, sign in pairs
    )


def _numbers_in_digits(line: str) -> str:
    for found in reversed(list(re.finditer(r"(\w+) *= *(\w+) *[,}]", signs_only(line)))):
        is_text = found[1] in FREE_TEXT or len(found[1]) == 2  # A language's code.
        if not is_text and (number := _NUMBER_WORDS.get(found[2].lower())) is not None:
            line = f"{line[: found.start(2)]}{number}{line[found.end(2) :]}"
    return line


def _closed(line: str) -> str:
    """With the brackets that it lacks, and without those that close nothing."""
    kept, due = "", ""
    signs = signs_only(line).rstrip()
    for letter, sign in zip(line, signs, strict=False):
        if sign in "]}":
            if sign not in due:
                continue
            skipped, _, due = due.partition(sign)
            kept = f"{kept.rstrip()} {skipped}" if skipped else kept
        due = {"[": "]", "{": "}"}.get(sign, "") + due
        kept += letter
    return line if kept + due == line[: len(signs)] else kept + due


_MENDS: tuple[tuple[str, Callable[[str], str]], ...] = (
    (mark("type commas, brackets and = as an English keyboard does"), _plain_signs),
    (mark("a number is written in plain digits"), _numbers_in_digits),
    (mark("a card begins with its heading, in two pairs of square brackets"), _heading),
    (mark("a note must begin with #"), _note),
    (
        mark("a key and its value need one = between them"),
        _outside_text(
            r"((?:^|[{,]\s*)[\w-]+)(?:\s*(?::=?|=\s*=)\s*| +(?=[\"\d\[{]|-\d))", r"\1 = "
        ),
    ),
    (
        mark("a line can't end with a comma or a semicolon"),
        _outside_text(r"^([\w-]+\s*=\s*(?:\d+|true|false))\s*[,;]\s*$", r"\1"),
    ),
    (
        mark("a line can't end with a comma or a semicolon"),
        lambda line: re.sub(r'^([\w-]+\s*=.*["\]}])\s*[,;]$', r"\1", line),
    ),
    (
        mark("a number is written in plain digits"),
        _value(r"[+-]? ?(?:\d{1,9}|\d{1,3}(?:[ ,.']\d{3}){1,3})", _digits),
    ),
    (
        mark("a list needs square brackets"),
        _value(r"\d+(?:, +\d+)+|\d+(?:,\d+){2,}", "[{}]".format),
    ),
    (
        mark("each key needs a line of its own"),
        _value(r'(?:"[^"]*"|\d+),?\s+[\w-]+\s*=.*', lambda v: re.split(r",?\s+[\w-]+\s*=", v)[0]),
    ),
    (mark("text needs quotes round it"), _value(r'(?![\'"“„”\u2018])(?:[^"]|"[^"]*")+', _quoted)),
    (
        _ONE_QUOTE,
        _value(r".*[\"'“„”\u2018\u2019].*", _requoted),
    ),
    (
        mark('use straight quotes (") round text'),
        lambda line: re.sub("[“„”]", '"', line),
    ),
    (
        _ONE_QUOTE,
        lambda line: re.sub(
            r'(= *)(?:"([^"=,}\]]*?)|([^\s"=,{}\[\]]+)")( *[,}\]])', r'\1"\2\3"\4', line
        ),
    ),
    (
        mark("a comma is missing"),
        _outside_text(r'(?<=["\d}])\s+(?=[\w-]+\s*=)|(?<=\})\s*(?=\{)|(?<=\d)[ ;]+(?=\d)', ", "),
    ),
    (
        mark("text needs quotes round it"),
        _outside_text(rf"([=\[,]\s*)({_WORD})(?=\s*[,}}\]])", r'\1"\2"'),
    ),
    (mark("there is a comma too many"), _outside_text(r",(?=\s*[,}])|(?<=[\[{])\s*,", "")),
    (mark("a number is written in plain digits"), _outside_text(r"(= *[+-]?) *0*(?=\d)", r"\1")),
    (mark("the brackets don't match"), _closed),
    (
        mark("each effect needs curly brackets"),
        lambda line: re.sub(r"(= *\[) *(\w+ *=[^{}]*?) *\]$", r"\1{ \2 }]", line),
    ),
)
