"""Writes a changed XML tree into the text that it came from, so that all else stays as it was."""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

_QUOTED = r"""(?:"[^"]*"|'[^']*')"""
_MARKUP = re.compile(
    rf"<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<!(?:[^>\[\"']|{_QUOTED})*[>\[]"
    rf"|(?P<close></[^>]*>)|(?P<open><(?:[^>\"']|{_QUOTED})*>)",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(rf"(\s+)([^\s=]+)(\s*=\s*)({_QUOTED})")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_IN_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_IN_VALUE = _IN_TEXT | str.maketrans({'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"})


@dataclass
class _Source:
    """An element as it was read."""

    lead: str  # What stands between it and the tag before: indentation and comments.
    opening: str
    attrib: dict[str, str]
    text: str | None
    children: list[Element] = field(default_factory=list)
    rest: str = ""  # After its last child, or all that it holds if it has none.
    closing: str = ""


class XmlText:
    def __init__(self, text: str, root: Element) -> None:
        """Raises ValueError if entities make elements, which then have no text of their own."""
        self._root, self._sources = root, dict[Element, _Source]()
        self._newline = "\r\n" if "\r\n" in text else "\n"
        tags = [found for found in _MARKUP.finditer(text) if found.lastgroup]
        openings = (tag for tag in tags if tag.lastgroup == "open")
        nodes = dict(zip(openings, root.iter(), strict=True))
        inside: list[_Source] = []
        done = 0
        for tag in tags:
            between, done = text[done : tag.start()], tag.end()
            if (node := nodes.get(tag)) is None:
                source = inside.pop()
                source.rest, source.closing = between, tag[0]
                continue
            source = _Source(between, tag[0], dict(node.attrib), node.text, list(node))
            self._sources[node] = source
            if not tag[0].endswith("/>"):
                inside.append(source)
        self._end = text[done:]
        self._step = self._indent_of(root[0], " ") if len(root) else " "

    def written(self) -> str:
        return self._sources[self._root].lead + self._element(self._root, "") + self._end

    def _indent_of(self, node: Element, otherwise: str) -> str:
        _, newline, last = (self._sources[node].lead if node in self._sources else "").rpartition(
            "\n"
        )
        return last if newline and not last.strip() else otherwise

    def _element(self, node: Element, indent: str) -> str:
        source = self._sources.get(node) or _Source("", f"<{node.tag}/>", {}, None)
        opening = source.opening
        if node.attrib != source.attrib:
            opening = _with_attributes(opening, source.attrib, node.attrib)
        if len(node) or source.children:
            inner = self._children(node, source, indent)
        else:
            inner = source.rest
        if not len(node) and node.text != source.text:
            text = (node.text or "").translate(_IN_TEXT).replace("\n", self._newline)
            inner = "".join(_COMMENT.findall(inner)) + text
        if source.closing or not inner:
            return opening + inner + source.closing
        return f"{opening[:-2].rstrip()}>{inner}</{node.tag}>"

    def _children(self, node: Element, source: _Source, indent: str) -> str:
        inner = indent + self._step
        if source.children:
            inner = self._indent_of(source.children[0], inner)
        # The comments before an element that has gone stay, before the next that is left.
        left, orphaned, comments = set(node), dict[Element, str](), ""
        for child in source.children:
            if child in left:
                orphaned[child], comments = comments, ""
            else:
                comments += self._sources[child].lead.rstrip()
        parts: list[str] = []
        for child in node:
            lead = self._sources[child].lead if child in orphaned else self._newline + inner
            parts += orphaned.get(child, ""), lead
            parts.append(self._element(child, self._indent_of(child, inner)))
        rest = source.rest if source.children or source.rest else self._newline + indent
        return "".join(parts) + comments + rest


def _with_attributes(opening: str, old: dict[str, str], new: dict[str, str]) -> str:
    def changed(found: re.Match[str]) -> str:
        key = found[2]
        if new.get(key) == old.get(key):
            return found[0]
        if key not in new:
            return ""
        quote, value = found[4][0], new[key].translate(_IN_VALUE)
        value = value.replace("'", "&apos;") if quote == "'" else value
        return f"{found[1]}{key}{found[3]}{quote}{value}{quote}"

    opening = _ATTRIBUTE.sub(changed, opening)
    end = len(opening.removesuffix(">").removesuffix("/").rstrip())
    added = (f' {key}="{new[key].translate(_IN_VALUE)}"' for key in new if key not in old)
    return opening[:end] + "".join(added) + opening[end:]
