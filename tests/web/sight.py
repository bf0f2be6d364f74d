"""Whether all that a player must see at the table can be seen."""

SIZES = {"small": (320, 568), "short": (375, 553), "sideways": (568, 320)}
"""Phones with the browser's bars showing."""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    shape = "upright" if width < height else "sideways" if width < 900 else "roomy"
    page.wait_for_selector(f'.felt[data-shape="{shape}"]')
    page.evaluate(_SETTLED)


def hidden(page):
    """Each index, name, call, fact, notice or button that is covered, cut short or off the screen."""
    page.evaluate(_SETTLED)
    return page.evaluate(_HIDDEN)


_SETTLED = "async () => { for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame) }"

_HIDDEN = """() => {
  const all = selector =>
    [...document.querySelectorAll(selector)].filter(part => part.checkVisibility({visibilityProperty: true}));
  const label = part => `${part.className} ${part.dataset.card ?? part.textContent.slice(0, 30)}`;
  const faults = new Set();
  const look = (part, x, y) => {
    const top = document.elementFromPoint(x, y);
    if (!part.contains(top)) faults.add(`${label(part)} is ${top ? "under " + label(top) : "off the screen"}`);
  };

  // A probe within a card turns with it.
  for (const card of all(".hand .card, .trick .card, .turn-up [data-card], .bench .card"))
    for (const [left, top] of [[8, 6], [25, 6], [8, 34], [25, 34]]) {
      const probe = card.appendChild(document.createElement("i"));
      Object.assign(probe.style, {position: "absolute", left: left + "%", top: top + "%"});
      const {x, y} = probe.getBoundingClientRect();
      probe.remove();
      look(card, x, y);
    }

  const words = ".name, .speech, .dealer, .seat-score, .side-score, .pan-chips, .fact, .goal, .prompt, .extras .chip";
  const pressed = ".tool, .felt .button, .felt .icon-button, .declared";
  for (const part of all(`:is(${words}, ${pressed}, .toast, .offline, .bench-status):not(:empty, dialog *)`)) {
    const {left, top, width, height} = part.getBoundingClientRect();
    for (const across of [0.2, 0.5, 0.8])
      for (const down of [0.2, 0.8]) look(part, left + across * width, top + down * height);
    if (part.scrollWidth > part.clientWidth + 1) faults.add(`${label(part)} is cut short`);
  }
  for (const notice of all(".table-notice")) if (!notice.textContent) faults.add(`${label(notice)} is empty`);
  if (document.documentElement.scrollWidth > innerWidth) faults.add("The page scrolls sideways");
  return [...faults];
}"""
