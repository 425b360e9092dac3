// Fit formulas, tables and code to the screen, and mark whatever still has to scroll.
// Once the page has its final layout, this sends the event "annlab:fitted" to the document.
(() => {
  const SCROLLERS =
    "span.math, div.math mjx-container, pre, .cell_output > .output, .pst-scrollable-table-container";
  const NARROW = 600; // pixels, as in annlab.css
  const MOST_SQUEEZE = 1.6; // a table that wants more than this many widths reads badly in columns

  /** @param {string} selector */
  function inArticle(selector) {
    const found = document.querySelectorAll(`.bd-article :is(${selector})`);
    return /** @type {HTMLElement[]} */ ([...found]);
  }

  /** @param {Element} box */
  function overflows(box) {
    return box.scrollWidth > box.clientWidth + 1;
  }

  /** @param {HTMLElement} table */
  function nameCells(table) {
    const headings = table.querySelectorAll("thead th");
    for (const cell of table.querySelectorAll("td")) {
      if (!cell.textContent?.trim()) continue;
      const name = document.createElement("div");
      name.className = "column-name";
      name.innerHTML = headings[cell.cellIndex]?.innerHTML ?? "";
      cell.prepend(name);
    }
  }

  /** @param {HTMLElement} table */
  function needsStacking(table) {
    const box = /** @type {HTMLElement} */ (table.parentElement);
    // Two columns read well for as long as their words fit.
    if (table.querySelectorAll("thead th").length < 3 && !overflows(box)) return false;
    table.style.width = "max-content";
    const wanted = table.offsetWidth;
    table.style.width = "";
    return wanted > MOST_SQUEEZE * box.clientWidth;
  }

  /** A cell's results stay in columns, since their numbers are there to be compared. */
  function stackTables() {
    const tables = inArticle("table.table").filter((table) => !table.closest(".cell_output"));
    for (const table of tables) table.classList.remove("stacked");
    if (document.documentElement.clientWidth > NARROW) return;
    for (const table of tables.filter(needsStacking)) {
      if (!table.querySelector(".column-name")) nameCells(table);
      table.classList.add("stacked");
    }
  }

  /** @param {Element} box */
  function turnArrow(box) {
    box.classList.toggle("at-end", box.scrollLeft + box.clientWidth >= box.scrollWidth - 1);
  }

  function fit() {
    // The arrows take up room, so measure without them.
    for (const box of inArticle(".scrolls")) {
      box.classList.remove("scrolls");
      box.removeAttribute("tabindex");
    }
    stackTables();
    for (const box of inArticle(SCROLLERS).filter(overflows)) {
      box.classList.add("scrolls");
      box.tabIndex = 0; // so that the arrow keys can scroll it
      box.onscroll = () => turnArrow(box);
    }
    inArticle(".scrolls").forEach(turnArrow);
  }

  async function start() {
    await Reflect.get(window, "MathJax")?.startup?.promise;
    for (const formula of inArticle("mjx-container > svg")) {
      formula.style.setProperty("--full-width", formula.getAttribute("width"));
    }
    fit();

    // A phone's window also changes in height, whenever its address bar slides away.
    let width = innerWidth;
    addEventListener("resize", () => {
      if (width !== innerWidth) fit();
      width = innerWidth;
    });
    let pending = 0;
    const fitSoon = () => {
      cancelAnimationFrame(pending);
      pending = requestAnimationFrame(fit);
    };
    document.addEventListener("toggle", fitSoon, true);
    document.dispatchEvent(new Event("annlab:fitted"));
  }

  addEventListener("load", start);
})();
