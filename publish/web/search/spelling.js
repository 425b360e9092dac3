/* exported Spelling */

/** Find a term in text: whole, but however it is hyphenated, inflected or spelled. */
const Spelling = (() => {
  const LETTER = "[0-9_a-zà-öø-ž]";
  /** Chinese has no spaces, so each of its characters counts as a word. */
  const WORD = new RegExp(String.raw`\d+(?:\.\d+)+|${LETTER}+|\p{L}`, "gu");
  const GAP = String.raw`(?:['’]s)?[\s_'’\-‐–−]{0,3}`;
  /** A shorter word must be spelled as typed, or "LM" would match "l m", and "for" "four". */
  const LONG = 5;

  /** British and American spellings, and the like. */
  const VARIANTS = [["is", "iz"], ["ys", "yz"], ["our", "or"], ["tre", "ter"], ["2", "²", "₂"]];
  const PIECE = new RegExp(`${VARIANTS.flat().join("|")}|.`, "gu");

  /**
   * The first rule that fits a word captures its root, and gives the endings that it may take.
   * @type {[RegExp, string][]}
   */
  const FAMILIES = [
    [/^(.{0,2}|.*[^a-z])$/, ""],
    [/^(.{3,}[iy][sz])(?:es?|ed|ing|ations?)$/, "es?|ed|ing|ations?"],
    [/^(.{4,}at)(?:es?|ed|ing|ions?)$/, "es?|ed|ing|ions?"],
    [/^(.{3,}t)(?:res?|ers?|e?red|e?ring)$/, "res?|ers?|e?red|e?ring"],
    [/^(.*(?:minim|maxim|optim))(?:um|a)$/, "um|a"],
    [/^(.*matri)(?:x|ces)$/, "x|ces"],
    [/^(.*(?:ss|x|ch|sh|bias))(?:es|ed|ing)?$/, "es|ed|ing|"],
    [/^(.{2,}[^aeiou])(?:y|ies|ied)$/, "y|ies|ied|ying"],
    [/^(.*[aeiou].*?([^aeiou]))\2(?:ed|ing)s?$/, "{doubled}(?:ed|ing)?s?"],
    [/^(.+[aeiou].*[^e])(?:ed|ing)s?$/, "e?s?|(?:ed|ing)s?"],
    [/^(.{3,})es?$/, "es?|ed|ing"],
    [/^(.{3,}?)s?$/, "s?|{doubled}(?:ed|ing)"],
  ];

  /**
   * The words of a text in lower case, without its punctuation.
   * @param {string} text
   * @returns {string[]}
   */
  function words(text) {
    return text.normalize("NFKC").toLowerCase().replace(/['’]s\b/g, "").match(WORD) ?? [];
  }

  /**
   * @param {string} word
   * @returns {[string, string]} its root, and a pattern for its endings
   */
  function inflect(word) {
    for (const [family, endings] of FAMILIES) {
      const root = word.match(family)?.[1];
      if (root) return [root, endings.replace("{doubled}", `${root.at(-1)}?`)];
    }
    return [word, ""];
  }

  /**
   * @param {string} term
   * @param {boolean} unfinished whether any letters may follow
   */
  function source(term, unfinished) {
    const all = words(term);
    const closed = all.join("");
    const isLatin = new RegExp(LETTER);
    const [root, endings] = unfinished ? [closed, `${LETTER}*`] : inflect(closed);
    const gap = all.length > 1 || closed.length >= LONG ? GAP : "";
    const pieces = (root.match(PIECE) ?? []).map((piece) => {
      const free = closed.length >= LONG || piece === "2";
      const forms = (free && VARIANTS.find((group) => group.includes(piece))) || [piece];
      return `(?:${forms.map((form) => [...form].join(gap).replace(".", "\\.")).join("|")})`;
    });
    const before = isLatin.test(closed[0]) ? `(?<!${LETTER})` : "";
    const after = isLatin.test(closed.slice(-1)) ? `(?:${endings})(?!${LETTER})` : "";
    return before + pieces.join(gap) + after;
  }

  /**
   * A global pattern for any of the terms, which prefers the longest.
   * @param {string[]} terms
   * @param {boolean} [unfinished] whether a term may be just the start of a word
   */
  function pattern(terms, unfinished = false) {
    const usable = terms.filter((term) => words(term).length).sort((a, b) => b.length - a.length);
    return new RegExp(usable.map((term) => source(term, unfinished)).join("|") || "(?!)", "gi");
  }

  /**
   * The text as strings and mark elements.
   * @param {string} text
   * @param {RegExp} wanted
   * @returns {(string | HTMLElement)[]}
   */
  function marked(text, wanted) {
    const pieces = [];
    let done = 0;
    for (const match of text.matchAll(wanted)) {
      const mark = document.createElement("mark");
      mark.className = "highlighted";
      mark.textContent = match[0];
      pieces.push(text.slice(done, match.index), mark);
      done = match.index + match[0].length;
    }
    return [...pieces, text.slice(done)];
  }

  return { words, pattern, marked };
})();
