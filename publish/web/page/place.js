// Keep the reader's place: after a link, after Back or a reload, and in the other language.
(() => {
  /**
   * A landmark's index, and how far it is below the top of the window. A distance from the top of
   * the page would not do, since formulas and pictures change the page's height as they arrive.
   * @typedef {{landmark: number, top: number}} Place
   */

  // Both editions have the same landmarks in the same order, though their headings' ids differ.
  const LANDMARKS = "h1, h2, h3, div.math, figure, div.cell, div.admonition, table";
  const landmarks = [...document.querySelectorAll(`.bd-article :is(${LANDMARKS})`)];
  const folds = [...document.querySelectorAll("details")].filter((e) => e.closest(".bd-article"));

  /** @returns {Place | undefined} Nothing at the very top of the page. */
  function currentPlace() {
    if (scrollY === 0) return undefined;
    const places = landmarks
      .map((element, landmark) => ({ landmark, element }))
      .filter(({ element }) => !element.closest("details:not([open])"))
      .map(({ landmark, element }) => ({ landmark, top: element.getBoundingClientRect().top }));
    const distance = (/** @type {Place} */ place) => Math.abs(place.top - innerHeight / 4);
    return places.sort((a, b) => distance(a) - distance(b))[0];
  }

  /** Open every fold that hides an element. @param {Element | null | undefined} element */
  function reveal(element) {
    for (const fold of folds) {
      if (element && fold.contains(element)) fold.open = true;
    }
  }

  /** @param {Place} place */
  function goTo(place) {
    const element = landmarks[place.landmark];
    if (!element) return;
    reveal(element);
    scrollBy({ top: element.getBoundingClientRect().top - place.top, behavior: "instant" });
  }

  /** Unfold the address's target and return it. A link to a solution or cell means its contents. */
  function revealTarget() {
    const target = document.querySelector(":target");
    reveal(target?.querySelector(":scope > details") ?? target);
    return target;
  }

  function followFragment() {
    const fromTwin = /^#place=(\d+),(-?\d+)$/.exec(location.hash);
    if (fromTwin) return goTo({ landmark: Number(fromTwin[1]), top: Number(fromTwin[2]) });
    revealTarget()?.scrollIntoView({ behavior: "instant" });
  }

  /** Each entry in the history keeps its own state, which needs no storage and works from disk. */
  function remember() {
    const open = folds.map((fold) => fold.open);
    history.replaceState({ ...history.state, reading: { open, place: currentPlace() } }, "");
  }

  /** @type {{open: boolean[], place?: Place} | undefined} */
  const remembered = history.state?.reading;
  folds.forEach((fold, index) => (fold.open ||= remembered?.open[index] ?? false));

  // On a slow connection the reader may set off before the page is whole. Do not pull them back.
  let hasMoved = false;
  for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    addEventListener(type, () => (hasMoved = true), { once: true, passive: true });
  }

  document.addEventListener("annlab:fitted", () => {
    if (remembered) {
      if (remembered.place && !hasMoved) goTo(remembered.place);
    } else if (hasMoved) {
      revealTarget();
    } else {
      followFragment();
    }

    // Browsers limit how often a page may write to the history, so wait for a pause.
    let timer = 0;
    const rememberSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(remember, 200);
    };
    addEventListener("scroll", rememberSoon);
    document.addEventListener("toggle", rememberSoon, true);
  });
  // A click may leave the page before that pause.
  document.addEventListener("click", remember, true);
  addEventListener("hashchange", () => {
    if (!history.state?.reading) followFragment();
  });

  const twin = document.querySelector("a.twin-link");
  if (twin instanceof HTMLAnchorElement) {
    const address = twin.href;
    const aim = () => {
      const place = currentPlace();
      twin.href = address + (place ? `#place=${place.landmark},${Math.round(place.top)}` : "");
    };
    // Opening the link in a new tab sends no click.
    for (const type of ["pointerdown", "click"]) twin.addEventListener(type, aim);
  }
})();
