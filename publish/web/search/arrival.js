/* global Spelling */

/** On arrival from the search page, mark the words that its link names with ?highlight=. */
(() => {
  const address = new URL(location.href);
  const terms = address.searchParams.getAll("highlight");
  const article = document.querySelector("article.bd-article");
  if (!terms.length || !article) return;
  const label = document.currentScript?.dataset.hide ?? "";

  /** @param {Element} root */
  function mark(root) {
    const wanted = Spelling.pattern(terms);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts) {
      // A mark inside a formula's TeX would stop MathJax from reading it.
      const skipped = text.parentElement?.closest(".math, script, style, select, summary");
      if (!skipped && text.data.search(wanted) >= 0) {
        text.replaceWith(...Spelling.marked(text.data, wanted));
      }
    }
    return [...root.querySelectorAll("mark.highlighted")];
  }

  /**
   * If all of the section's matches are folded away, unfold the first and keep it in sight.
   * @param {Element[]} marks
   */
  function unfold(marks) {
    const FOLD = "details:not([open])";
    const target = document.getElementById(address.hash.slice(1));
    const place = "section:has(> :is(h1, h2, h3, h4)), .exercise, .solution";
    const own = marks.filter((found) => target && found.closest(place) === target);
    if (!own.length || !own.every((found) => found.closest(FOLD))) return;
    for (let fold; (fold = own[0].closest(FOLD)); ) fold.setAttribute("open", "");

    const show = () => {
      const isBelow = own[0].getBoundingClientRect().bottom > innerHeight;
      if (isBelow) own[0].scrollIntoView({ block: "center", behavior: "instant" });
    };
    // The page goes to its section as it loads, and again once its formulas have been fitted.
    addEventListener("load", () => setTimeout(show));
    document.addEventListener("annlab:fitted", () => setTimeout(show));
  }

  /** @param {Element[]} marks */
  function offerToHide(marks) {
    const button = document.createElement("button");
    button.className = "hide-matches";
    button.textContent = label;
    const hide = () => {
      for (const found of marks) found.replaceWith(...found.childNodes);
      button.remove();
    };
    button.addEventListener("click", hide);
    document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
    document.body.append(button);
  }

  const marks = mark(article);
  if (marks.length) offerToHide(marks);
  unfold(marks);
  // The address that a reader copies or bookmarks is the section's own.
  address.searchParams.delete("highlight");
  history.replaceState(history.state, "", address);
})();
