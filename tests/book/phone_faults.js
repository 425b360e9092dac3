// List what a reader cannot see, or cannot tell how to reach, on the page as it is laid out now.
() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(`article.bd-article ${selector}`)];
  const report = (fault, e) =>
    faults.push(`${fault} in #${e.closest("[id]").id}: ${e.textContent.trim().slice(0, 50)}`);

  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    faults.push("the whole page scrolls sideways");
  }
  for (const box of all(":not(svg, svg *, mjx-assistive-mml, mjx-assistive-mml *, select, pre *)")) {
    if (box.scrollWidth <= box.clientWidth + 1) continue;
    const style = getComputedStyle(box);
    if (["hidden", "clip"].includes(style.overflowX)) report("cut off", box);
    if (["auto", "scroll"].includes(style.overflowX)) {
      if (style.backgroundImage === "none") report("scrolls with no arrow", box);
      if (box.tabIndex < 0) report("does not scroll by keyboard", box);
    }
  }
  for (const formula of all("mjx-container > svg")) {
    const shown = formula.getBoundingClientRect().width;
    if (shown && shown < 0.84 * formula.width.baseVal.value - 1) report("too small", formula.parentNode);
  }
  return faults;
}
