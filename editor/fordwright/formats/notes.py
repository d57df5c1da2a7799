"""Notes and descriptions, which are Markdown with `[[links]]`, as safe HTML or safe Markdown.

Raw HTML, images and web links are not markup here. They come out as typed, so nothing is ever fetched.
"""

import html
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from fordwright.formats.markdown import escaped_line_start, escaped_words
from fordwright.model.key import LINK, Key, Keyed


class NoteLink(NamedTuple):
    shown: str
    to: Keyed | None
    """None if it is broken."""


LinkWriter: TypeAlias = Callable[[NoteLink], str]

_PRODUCT = re.compile(r"(?<=[\w)])\*(?=\d)")
_MARKS = {"strong": "**", "em": "*", "s": "~~"}
_TOP_HEADING = 4
"""A note's headings rank below those of the page that it is on."""


def notes_html(text: str, key: Key, level: str, write_link: LinkWriter) -> str:
    """Render notes as HTML, using only the part of HTML that Qt can display."""
    env = {"link": lambda meta: write_link(_resolved(meta, key, level))}
    return str(_parser().render(text, env))


def notes_markdown(text: str, key: Key, level: str, write_link: LinkWriter) -> str:
    """Rewrite notes as Markdown that is safe in readers which obey HTML, fetch images and join lines."""
    writer = _MarkdownWriter(lambda meta: write_link(_resolved(meta, key, level)))
    return writer.blocks(SyntaxTreeNode(_parser().parse(text)).children)


def link_as_text(link: NoteLink) -> str:
    """Write a link as plain HTML text, for use where it can't be followed."""
    return html.escape(link.shown)


def _resolved(meta: dict[Any, Any], key: Key, level: str) -> NoteLink:
    keyed = key.find(meta["target"], level)
    return NoteLink(meta["words"] or (keyed.title if keyed else meta["target"]), keyed)


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default", {"html": False, "breaks": True})
    # The last three would change plain text: an indented line, an underlined one, and "&copy;".
    parser.disable(["link", "image", "autolink", "reference", "code", "lheading", "entity"])
    parser.inline.ruler.before("emphasis", "key_link", _read_link)
    parser.inline.ruler.before("emphasis", "product", _read_product)
    parser.core.ruler.after("block", "fit_blocks", _fit_blocks)
    parser.add_render_rule("key_link", lambda _, tokens, index, __, env: env["link"](tokens[index].meta))
    return parser


def _read_link(state: StateInline, silent: bool) -> bool:
    if not (link := LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("key_link", "", 0).meta = {"target": link[1].strip(), "words": (link[2] or "").strip()}
    state.pos = link.end()
    return True


def _read_product(state: StateInline, silent: bool) -> bool:
    """The star in `2d6*10` starts no italics."""
    if not _PRODUCT.match(state.src, state.pos):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _fit_blocks(state: StateCore) -> None:
    lists: list[list[Token]] = []
    for token in state.tokens:
        if token.type.startswith("heading"):
            token.tag = f"h{min(int(token.tag[1]) + _TOP_HEADING - 1, 6)}"
        if token.type == "ordered_list_open":
            lists.append([])
        if lists:
            lists[-1].append(token)
        if token.type == "ordered_list_close":
            _keep_numbers(lists.pop())


def _keep_numbers(tokens: list[Token]) -> None:
    """A list numbered 1, 4, 6 is a table for a die, so it becomes plain lines and is not counted afresh."""
    own = [token for token in tokens if "list" in token.type and token.level <= tokens[0].level + 1]
    numbers = [int(token.info) for token in own if token.type == "list_item_open"]
    if len(set(numbers)) == 1 or numbers == list(range(numbers[0], numbers[0] + len(numbers))):
        return
    number = ""
    for token in tokens:
        if token.type == "list_item_open" and token.level == tokens[0].level + 1:
            number = f"{token.info}{token.markup} "
        elif token.type == "inline":
            token.content, number = number + token.content, ""
    for token in own:
        token.type, token.tag, token.attrs = f"lines_{token.type.rpartition('_')[2]}", "div", {}


class _MarkdownWriter:
    def __init__(self, link: Callable[[dict[Any, Any]], str]) -> None:
        self._link = link

    def blocks(self, nodes: Sequence[SyntaxTreeNode], gap: str = "\n\n") -> str:
        return gap.join(map(self._block, nodes))

    def _block(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "paragraph":
                return "  \n".join(map(escaped_line_start, self._words(node).split("\n")))
            case "heading":
                return f"{'#' * int(node.tag[1])} {self._words(node)}"
            case "bullet_list" | "ordered_list":
                return "\n".join(map(self._item, node.children))
            case "blockquote":
                return "\n".join(f"> {line}" for line in self.blocks(node.children).split("\n"))
            case "fence":  # Without its language, which some readers would run.
                return f"{node.markup}\n{node.content.rstrip()}\n{node.markup}"
            case "table":
                head, *rows = (row.children for part in node.children for row in part.children)
                return "\n".join([self._row(head), "|" + " --- |" * len(head), *map(self._row, rows)])
            case "hr":
                return "***"
        return self.blocks(node.children)

    def _item(self, item: SyntaxTreeNode) -> str:
        mark = f"{item.info}{item.markup} "
        tight = all(child.hidden for child in item.children if child.type == "paragraph")
        return mark + self.blocks(item.children, "\n" if tight else "\n\n").replace(
            "\n", "\n" + " " * len(mark)
        )

    def _row(self, cells: Sequence[SyntaxTreeNode]) -> str:
        return "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", self._words(cell)) for cell in cells) + " |"

    def _words(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "text":  # A "!" before a link would make it an image.
                return re.sub(r"!\Z", r"\\!", escaped_words(node.content))
            case "softbreak" | "hardbreak":
                return "\n"
            case "code_inline":
                space = " " * ("`" in node.content)
                return f"{node.markup}{space}{node.content}{space}{node.markup}"
            case "key_link":
                return self._link(node.meta)
        mark = _MARKS.get(node.type, "")
        return f"{mark}{''.join(map(self._words, node.children))}{mark}"
