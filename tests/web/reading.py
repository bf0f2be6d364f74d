"""Reads a page as a person and a screen reader would, and finds what is still in English."""

import os
import re
from functools import cache
from pathlib import Path

from eldest.messages.catalogues import page_catalogue

PSEUDO = "el-XA"

# Each piece of text with where it is. A rule page that falls back to English as a whole says so, by its `lang`.
_TEXTS = """() => {
  const found = [["title", document.title]];
  const exempt = '[translate="no"], [lang="en"], code, pre, textarea, script, noscript, svg.card-art, .portrait';
  for (const element of document.querySelectorAll("body, body *")) {
    if (element.closest(exempt)) continue;
    const where = element.localName + "." + (element.getAttribute("class") ?? "");
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) found.push([where, node.data]);
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"])
      if (element.hasAttribute(name)) found.push([`${where}[${name}]`, element.getAttribute(name)]);
    if (element instanceof HTMLElement) for (const part of ["::before", "::after"])
      found.push([where + part, /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? ""]);
  }
  return found.filter(([, text]) => /[A-Za-z]{2}/.test(text));
}"""

# Words that spill out of a control, or that their box cuts short.
_CUT_OFF = """() => [...document.querySelectorAll("button, .button, label, summary, h1, h2, nav a")]
  .filter((element) => element.clientWidth > 1 && element.innerText.trim() && !element.matches(".card"))
  .filter((element) => element.scrollWidth > element.clientWidth + 2)
  .map((element) => element.innerText)"""


def _words(text):
    return {word.lower() for word in re.findall(r"[^\W\d_]{2,}", text)}


@cache
def _vocabulary(language):
    """The words of a catalogue's sentences, without its ids, comments, selectors or variables."""
    text = re.sub(r"(?m)^#.*|^\s*[-.\w]+ *=|\*?\[[\w-]+\]|\{[^{}]*?(\}|->)", " ", page_catalogue(language))
    return _words(text)


class Reader:
    """`read(page, "the lobby")` notes every fault, so that one run finds them all. ELDEST_SHOTS keeps screenshots."""

    def __init__(self, language, names=()):
        self.language, self.names = language, set()
        self.faults = {}
        self.allow(*names)

    def allow(self, *names):
        """People's names and the like, which no language changes."""
        self.names |= _words(" ".join(names))

    def english(self, text):
        words = _words(text) - self.names
        if self.language == PSEUDO:
            return {word for word in words if word.isascii()}
        return (words & _vocabulary("en")) - _vocabulary(self.language)

    def read(self, page, what):
        assert page.get_attribute("html", "lang") == self.language
        for where, text in page.evaluate(_TEXTS):
            if words := self.english(text):
                self.faults.setdefault(" ".join(sorted(words))[:80], f"{what}: {where}: {text[:80]}")
        if self.language != PSEUDO:
            for text in page.evaluate(_CUT_OFF):
                self.faults.setdefault(text, f"{what}: cut off: {text}")
            if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
                self.faults[what] = f"{what}: scrolls sideways"
        if folder := os.environ.get("ELDEST_SHOTS"):
            page.screenshot(
                path=Path(folder) / self.language / f"{re.sub(r'[^a-z0-9]+', '-', what.lower())}.png"
            )

    def verdict(self):
        faults, self.faults = self.faults, {}
        assert not faults, "\n".join(faults.values())
