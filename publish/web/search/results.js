/* global Ranking, Spelling, searchIndex */

/** The search page: answer the query in its address. */
(() => {
  /** In columns, of which a Chinese character takes two. */
  const EXCERPT = { before: 80, after: 160 };
  const MOST_MARKS = 8;

  const results = /** @type {HTMLElement} */ (document.getElementById("search-results"));
  /** @type {Record<string, string>} */
  const words = JSON.parse(results.dataset.words ?? "{}");

  /**
   * @param {string} phrase
   * @param {string | number} [value]
   */
  function say(phrase, value = "") {
    return words[phrase].split("{}").join(String(value));
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {string} className
   * @param {(string | Node)[]} children
   */
  function element(tag, className, children) {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
  }

  /**
   * The stretch of a paragraph around a position, cut between words.
   * @param {string} paragraph
   * @param {number} position
   */
  function around(paragraph, position) {
    const width = /\p{sc=Han}/u.test(paragraph) ? 2 : 1;
    const isInsideWord = (/** @type {number} */ at) =>
      /^[!-~’]{2}$/.test(paragraph.slice(at - 1, at + 1));
    let start = Math.max(0, position - EXCERPT.before / width);
    let end = Math.min(paragraph.length, position + EXCERPT.after / width);
    while (start > 0 && isInsideWord(start)) start--;
    while (isInsideWord(end)) end++;
    const [opening, closing] = [start > 0 ? "…" : "", end < paragraph.length ? "…" : ""];
    return opening + paragraph.slice(start, end).replace(/^[，。、；：）]/, "").trim() + closing;
  }

  /**
   * The paragraph with most parts of the query, or else a line of code, or else the opening.
   * @param {SearchSection} section
   * @param {QueryPart[]} parts
   * @param {RegExp} wanted
   */
  function excerpt(section, parts, wanted) {
    const defines = section.defined.filter((name) => name.search(wanted) >= 0);
    /** @param {string} line */
    const merit = (line) =>
      parts.filter(({ pattern }) => line.search(pattern) >= 0).length +
      (defines.some((name) => line.includes(name)) ? 0.5 : 0);
    const inCode = section.prose.search(wanted) < 0 && section.code.search(wanted) >= 0;
    const lines = (inCode ? section.code : section.prose || section.code).split("\n");
    const best = lines.reduce((chosen, line) => (merit(line) > merit(chosen) ? line : chosen));
    const pieces = Spelling.marked(around(best, Math.max(0, best.search(wanted))), wanted);
    return element("p", "context", inCode ? [element("code", "", pieces)] : pieces);
  }

  /**
   * The link tells arrival.js which words to mark, as the section spells them.
   * @param {SearchHit} hit
   * @param {QueryPart[]} parts
   * @param {QueryPart} [phrase] marked in place of its parts, if the section has it
   */
  function item({ page, section }, parts, phrase) {
    const text = [section.heading, section.prose, section.code].join("\n").toLowerCase();
    const shown = phrase && text.search(phrase.pattern) >= 0 ? [phrase] : parts;
    const wanted = new RegExp(shown.map(({ pattern }) => pattern.source).join("|"), "gi");
    const marks = [...new Set(text.match(wanted))].slice(0, MOST_MARKS);
    const query = new URLSearchParams(marks.map((mark) => ["highlight", mark])).toString();
    const trail = [...new Set([page.title, section.heading])].filter(Boolean).join(" › ");
    const link = element("a", "", Spelling.marked(trail, wanted));
    link.href = `${page.url}${query && "?"}${query}#${section.anchor}`;
    return element("li", "", [link, excerpt(section, shown, wanted)]);
  }

  /** @param {string} query */
  function answer(query) {
    if (!query) return [element("p", "search-summary", [say("prompt")])];
    // @ts-expect-error: the build writes searchindex.js, which defines it.
    const { hits, parts, phrase, exact } = Ranking.search(searchIndex, query);
    if (!hits.length) return [element("p", "search-summary", [say("nothing", query)])];

    const synonyms = parts.flatMap(({ typed, term }) =>
      term && term.name.search(Spelling.pattern([typed])) < 0 ? [say("also", term.name)] : [],
    );
    const summary = [exact ? say("count", hits.length) : say("partly"), ...synonyms];
    const items = hits.map((hit) => item(hit, parts, phrase));
    return [element("p", "search-summary", summary), element("ul", "search", items)];
  }

  const query = new URLSearchParams(location.search).get("q")?.trim() ?? "";
  const field = /** @type {HTMLInputElement} */ (
    document.querySelector(".bd-search-container input[name=q]")
  );
  field.value = query;
  // On a phone, the keyboard would cover the results.
  if (!query) field.focus();
  results.replaceChildren(...answer(query));
})();
