/* exported Query */
/* global Spelling */

/**
 * One thing that a query asks for: a term of the glossary under all its names, or any other word.
 * @typedef {{typed: string, pattern: RegExp, term?: SearchTerm}} QueryPart
 */

/** Cut what the reader typed into parts. */
const Query = (() => {
  const MOST_WORDS = 40;
  const LONGEST_TERM = 12;
  const SHORTEST_SLIP = 6;
  const HAN = /^\p{sc=Han}+$/u;
  const FILLERS = new Set(
    `a an and are between by can do does explain for from how i in is it of on or the to versus vs
    what when which why with 什么 为什么 如何 怎么 怎样 是什么 什么是 介绍`.split(/\s+/),
  );
  /** Beside a term, as in "BP algorithm", these do not narrow the search. */
  const KINDS = Spelling.pattern(
    `algorithm definition example formula function meaning method model network neural optimiser
    problem tutorial 算法 方法 原理 定义 概念 公式 函数 模型 网络 神经网络 优化器 问题`.split(/\s+/),
  );

  /**
   * @param {string} typed
   * @param {SearchTerm[]} terms
   */
  function lookUp(typed, terms) {
    const wanted = Spelling.pattern([typed]);
    const fitting = terms.filter((term) => term.names.some((name) => !name.replace(wanted, "")));
    // "cluster" and "clustering" fit each other, but have a row each.
    return fitting.find((term) => term.names.includes(typed)) ?? fitting[0];
  }

  /**
   * @param {string} typed
   * @param {SearchTerm} [term]
   * @returns {QueryPart}
   */
  function part(typed, term) {
    return { typed, term, pattern: Spelling.pattern([typed, ...(term?.names ?? [])]) };
  }

  /**
   * The longest run of words at the start of these that names a term.
   * @param {string[]} words
   * @param {SearchTerm[]} terms
   */
  function leadingTerm(words, terms) {
    // One Chinese character may well belong to a longer word.
    const least = HAN.test(words[0]) ? 2 : 1;
    for (let size = Math.min(words.length, LONGEST_TERM); size >= least; size--) {
      const typed = words.slice(0, size).join(" ");
      const term = lookUp(typed, terms);
      if (term) return { size, found: part(typed, term) };
    }
    return undefined;
  }

  /**
   * Chinese that the book has as it stands stays whole. Other Chinese is cut into words.
   * @param {string} run
   * @param {SearchIndex} index
   */
  function chineseWords(run, index) {
    const inBook = index.pages.some((page) =>
      page.sections.some((section) => `${section.heading}\n${section.prose}`.includes(run)),
    );
    if (inBook || !Intl.Segmenter) return [run];
    const segments = new Intl.Segmenter("zh", { granularity: "word" }).segment(run);
    return Array.from(segments, ({ segment }) => segment);
  }

  /**
   * @param {string} query
   * @param {SearchIndex} index
   * @returns {QueryPart[]}
   */
  function parse(query, index) {
    const words = Spelling.words(query).slice(0, MOST_WORDS);
    const parts = [];
    let run = "";
    const endRun = () => {
      if (run) parts.push(...chineseWords(run, index).map((word) => part(word)));
      run = "";
    };
    for (let at = 0; at < words.length; ) {
      const leading = leadingTerm(words.slice(at), index.terms);
      if (!leading && HAN.test(words[at])) {
        run += words[at];
      } else {
        endRun();
        parts.push(leading?.found ?? part(words[at]));
      }
      at += leading?.size ?? 1;
    }
    endRun();

    // A lone character, such as the 法 of 梯度下降法, is a filler too.
    const telling = parts.filter(({ typed }) => !FILLERS.has(typed) && !/^\p{sc=Han}$/u.test(typed));
    const specific = telling.filter(({ typed }) => typed.replace(KINDS, "").trim());
    if (specific.some(({ term }) => term)) return specific;
    const whole = words.join(" ");
    return telling.length || !whole ? telling : [part(whole, lookUp(whole, index.terms))];
  }

  /**
   * Whether two long words differ by one slip: a letter wrong, missing or swapped with the next.
   * @param {string} one
   * @param {string} other
   */
  function nearly(one, other) {
    if (one.length < SHORTEST_SLIP) return false;
    let same = 0;
    while (same < one.length && one[same] === other[same]) same++;
    const [a, b] = [one.slice(same), other.slice(same)];
    const swapped = a[1] + a[0] + a.slice(2);
    return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped === b;
  }

  /**
   * A second reading, for a query that finds nothing: a misspelt term, or else unfinished words.
   * @param {string} query
   * @param {SearchIndex} index
   * @returns {QueryPart[]}
   */
  function loosely(query, index) {
    const closed = Spelling.words(query).join("");
    const meant = index.terms.find((term) =>
      term.names.some((name) => nearly(closed, Spelling.words(name).join(""))),
    );
    if (meant) return [part(closed, meant)];
    return Spelling.words(query.replaceAll("_", " "))
      .filter((word) => word.length > 2 && !FILLERS.has(word))
      .slice(0, MOST_WORDS)
      .map((typed) => ({ typed, pattern: Spelling.pattern([typed], true) }));
  }

  /**
   * The query as one phrase.
   * @param {string} query
   */
  function phrase(query) {
    return part(Spelling.words(query).slice(0, MOST_WORDS).join(" "));
  }

  return { parse, loosely, phrase };
})();
