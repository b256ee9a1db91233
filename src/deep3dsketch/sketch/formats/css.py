"""The CSS that browsers understand and resvg does not: custom properties, `light-dark()`, `:root` and at-rules."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

Style = dict[str, str]

_NEW_COLOURS = ("color", "color-mix", "hwb", "lab", "lch", "oklab", "oklch")  # editors write an sRGB one beside these
NEEDS_RESOLVING = re.compile(rf"({'|'.join(('var', 'light-dark', *_NEW_COLOURS))})\(", re.IGNORECASE)
_NEEDS_PARSING = re.compile(r"""[!"'/\\{A-Z]""")
_OUR_MEDIA = re.compile(r"(only|all|screen|and|\(prefers-color-scheme:light\))*")


def cascade(root: Element) -> dict[Element, Style]:
    """What the style sheets and the `style` attribute declare for each element."""
    sheets = [sheet.text or "" for sheet in root.iterfind(".//{*}style")]
    matched = dict(_matches(root, sheets)) if any(sheets) else {}
    styles = {}
    for element in root.iter():
        blocks = [*matched.get(element, ()), _declarations(element.get("style", ""))]
        styles[element] = {
            name: value for important in (False, True) for block in blocks for name, value in block[important].items()
        }
    return styles


def resolved(value: str, variables: Style) -> str | None:
    """`value` without `var()` and `light-dark()`, or None if it needs an unset variable or a new colour space."""
    if not NEEDS_RESOLVING.search(value):
        return value
    try:
        return _substituted(_tokens(value), variables).strip()
    except KeyError:
        return None


def _substituted(tokens: list[Any], variables: Style) -> str:
    text = ""
    for token in tokens:
        if token.type != "function":
            text += token.serialize()
            continue
        arguments = token.arguments
        comma = arguments.index(",") if "," in arguments else len(arguments)
        first, rest = arguments[:comma], arguments[comma + 1 :]
        if token.lower_name == "var":
            name = tinycss2.serialize(first).strip()
            if rest and name not in variables:
                text += _substituted(rest, variables)
            else:  # without itself, so that a cycle ends
                text += _substituted(_tokens(variables[name]), {k: v for k, v in variables.items() if k != name})
        elif token.lower_name == "light-dark":
            schemes = variables.get("color-scheme", "")
            text += _substituted(rest if "dark" in schemes and "light" not in schemes else first, variables)
        elif token.lower_name in _NEW_COLOURS:
            raise KeyError(token.name)
        else:
            text += f"{token.name}({_substituted(arguments, variables)})"
    return text


@cache
def _tokens(value: str) -> list[Any]:
    return list(tinycss2.parse_component_value_list(value, skip_comments=True))


@cache
def _declarations(block: str) -> tuple[Style, Style]:
    """The normal ones, and the important ones."""
    if not _NEEDS_PARSING.search(block):  # editors write one for each stroke, and parsing is slow
        pairs = (item.split(":", 1) for item in block.split(";") if ":" in item)
        return {name.strip(): value.strip() for name, value in pairs}, {}
    styles: tuple[Style, Style] = {}, {}
    for item in tinycss2.parse_blocks_contents(block, skip_comments=True):
        if item.type == "declaration":
            name = item.name if item.name.startswith("--") else item.lower_name
            styles[item.important][name] = tinycss2.serialize(item.value).strip()
    return styles


def _matches(root: Element, sheets: list[str]) -> Iterator[tuple[Element, list[tuple[Style, Style]]]]:
    import cssselect2  # most drawings have no sheet

    matcher = cssselect2.Matcher()
    for rule in (rule for sheet in sheets for rule in _rules(sheet)):
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:  # browsers skip such a rule too
            continue
        for selector in selectors:
            matcher.add_selector(selector, _declarations(tinycss2.serialize(rule.content)))
    for node in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        yield node.etree_element, [block for _, _, pseudo, block in matcher.match(node) if not pseudo]


def _rules(sheet: str | list[Any]) -> Iterator[Any]:
    """Those that hold on a screen in light mode."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            keyword, condition = rule.lower_at_keyword, "".join(tinycss2.serialize(rule.prelude).lower().split())
            if (
                keyword == "layer"
                or (keyword == "supports" and not condition.startswith("not"))
                or (keyword == "media" and _OUR_MEDIA.fullmatch(condition))
            ):
                yield from _rules(rule.content)
