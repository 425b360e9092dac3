/* exported Ranking */
/* global Query */

/**
 * What publish/search/index.py writes. Prose has a paragraph to a line.
 * @typedef {{pages: SearchPage[], terms: SearchTerm[]}} SearchIndex
 * @typedef {{url: string, title: string, notebook: boolean, sections: SearchSection[]}} SearchPage
 * @typedef {{anchor: string, heading: string, aside: boolean, labels: string[], prose: string,
 *   code: string, defined: string[]}} SearchSection
 * @typedef {{name: string, names: string[], url: string, label: string}} SearchTerm
 */

/**
 * A section that was found, whether it has every part of the query, and whether it teaches one.
 * @typedef {{page: SearchPage, section: SearchSection, score: number, complete: boolean,
 *   teaches: boolean}} SearchHit
 */

/** Put the sections in order. The book is small enough to read through for each query. */
const Ranking = (() => {
  /** The most that a part can earn from each place where it occurs. */
  const POINTS = { heading: 5, defined: 4, title: 2, prose: 3, code: 0.5 };
  /** In the lesson that teaches a term its points count twice, up to this many. */
  const AT_HOME = 3;
  /** How far a part counts as present when only another section of the page has it. */
  const NEARBY = 0.7;
  /** The notebooks teach: they are the lessons, and the appendices on mathematics and MATLAB. */
  const OTHER_PAGES = 0.6;
  const ASIDE = 0.4;
  /** Each further hit in a page counts this much less, so that no page crowds out the others. */
  const REPEAT = 0.6;

  /**
   * From 0 to 1, with less for each further mention.
   * @param {string} text
   * @param {RegExp} pattern
   */
  function mentions(text, pattern) {
    const count = text.match(pattern)?.length ?? 0;
    return count / (count + 3);
  }

  /**
   * From 0 to 1, by how much of a heading or definition the pattern makes up.
   * @param {string} name
   * @param {RegExp} pattern
   */
  function fills(name, pattern) {
    const rest = name.replace(pattern, "");
    return rest === name ? 0 : 1 - (0.6 * rest.length) / name.length;
  }

  /**
   * @param {SearchSection} section
   * @param {RegExp} pattern
   */
  function points(section, pattern) {
    return (
      POINTS.heading * fills(section.heading, pattern) +
      POINTS.defined * Math.max(0, ...section.defined.map((name) => fills(name, pattern) ** 2)) +
      POINTS.prose * mentions(section.prose, pattern) +
      POINTS.code * mentions(section.code, pattern)
    );
  }

  /**
   * The sections under a term's label, and the one of them that teaches it: the one that
   * defines it, or else says most about it.
   * @param {SearchIndex} index
   * @param {QueryPart} part
   */
  function home(index, { pattern, term }) {
    const page = index.pages.find(({ url }) => url === term?.url);
    const sections = page?.sections.filter(({ labels }) => labels.includes(term?.label ?? "")) ?? [];
    /** @param {SearchSection} section */
    const merit = (section) =>
      points(section, pattern) +
      (section.defined.some((name) => fills(name, pattern) === 1) ? POINTS.defined : 0);
    const [teacher] = [...sections].sort((a, b) => merit(b) - merit(a));
    return { sections, teacher };
  }

  /**
   * Where one part occurs, and what it earns there. A rare part says more, so it has more weight.
   * @param {SearchIndex} index
   * @param {QueryPart} part
   */
  function survey(index, part) {
    const sections = index.pages.flatMap((page) => page.sections);
    const earned = new Map(sections.map((section) => [section, points(section, part.pattern)]));
    const found = [...earned.values()].filter(Boolean).length;
    const weight = Math.log(1 + sections.length / (1 + found));
    return { pattern: part.pattern, earned, weight, home: home(index, part) };
  }

  /**
   * @param {SearchPage} page
   * @param {SearchSection} section
   * @param {ReturnType<typeof survey>[]} surveys one for each part
   * @param {number} together what the parts earn here side by side, as they were typed
   * @returns {SearchHit}
   */
  function judge(page, section, surveys, together) {
    const total = surveys.reduce((sum, { weight }) => sum + weight, 0);
    let [score, covered, complete] = [together, 0, true];
    for (const { pattern, earned, weight, home } of surveys) {
      const own = (earned.get(section) ?? 0) + POINTS.title * fills(page.title, pattern);
      const atHome = home.sections.includes(section) ? Math.min(own, AT_HOME) : 0;
      score += ((own + atHome) * weight) / total;
      if (own || together || home.teacher === section) {
        covered += weight;
      } else {
        complete = false;
        if (page.sections.some((other) => earned.get(other))) covered += NEARBY * weight;
      }
    }
    const allInHeading = surveys.every(({ pattern }) => fills(section.heading, pattern));
    if (allInHeading && surveys.length > 1) score += POINTS.heading;
    score *= (covered / total) ** 2;
    score *= (page.notebook ? 1 : OTHER_PAGES) * (section.aside ? ASIDE : 1);
    const teaches = surveys.some(({ home }) => home.teacher === section);
    if (teaches && surveys.length === 1) score = Infinity;
    return { page, section, score, complete, teaches };
  }

  /**
   * @param {SearchIndex} index
   * @param {QueryPart[]} parts
   * @param {QueryPart} [phrase] the parts as they were typed, side by side
   */
  function rank(index, parts, phrase) {
    const surveys = parts.map((part) => survey(index, part));
    const hits = index.pages.flatMap((page) =>
      page.sections.flatMap((section) => {
        const together = phrase ? points(section, phrase.pattern) : 0;
        const found = surveys.some(
          ({ earned, home }) => earned.get(section) || home.teacher === section,
        );
        return together || found ? [judge(page, section, surveys, together)] : [];
      }),
    );

    const anyComplete = hits.some((hit) => hit.complete);
    const kept = hits.filter((hit) => hit.complete || hit.teaches || !anyComplete);
    const seen = new Map();
    for (const hit of kept.sort((a, b) => b.score - a.score)) {
      const earlier = seen.get(hit.page) ?? 0;
      seen.set(hit.page, earlier + 1);
      hit.score *= REPEAT ** earlier;
    }
    return kept.sort((a, b) => b.score - a.score);
  }

  /**
   * A dotted name, such as "viz.curves" or "MLP.forward()", leads first to its entry in the API.
   * @param {SearchIndex} index
   * @param {string} query
   * @param {SearchHit[]} hits
   * @returns {SearchHit[]}
   */
  function withEntry(index, query, hits) {
    const name = `.${query.replace(/\(.*/, "")}`;
    for (const page of query.includes(".") ? index.pages : []) {
      const section = page.sections.find(
        ({ anchor, heading }) => anchor.startsWith("api-") && name.endsWith(`.${heading}`),
      );
      if (section) {
        const entry = { page, section, score: Infinity, complete: true, teaches: false };
        return [entry, ...hits.filter((hit) => hit.section !== section)];
      }
    }
    return hits;
  }

  /**
   * @param {SearchIndex} index
   * @param {string} query
   * @returns {{hits: SearchHit[], parts: QueryPart[], phrase?: QueryPart, exact: boolean}}
   */
  function search(index, query) {
    const parts = Query.parse(query, index);
    const phrase = parts.length > 1 ? Query.phrase(query) : undefined;
    const hits = withEntry(index, query, rank(index, parts, phrase));
    if (hits.length) return { hits, parts, phrase, exact: hits.some((hit) => hit.complete) };
    const loose = Query.loosely(query, index);
    return { hits: rank(index, loose), parts: loose, exact: false };
  }

  return { search };
})();
