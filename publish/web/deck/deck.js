// Starts a deck, and shares the keyboard between the deck and its labs.
/* global Reveal, RevealNotes */
"use strict";

{
  Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    center: false,
    display: "flex",
    hash: true,
    controls: false,
    slideNumber: "c",
    transition: "none",
    navigationMode: "linear",
    pdfSeparateFragments: false,
    pdfMaxPagesPerSlide: 1,
    plugins: [RevealNotes],
  });

  const MENU_KEYS = ["ArrowUp", "ArrowDown", "Home", "End", "Enter"];
  const SLIDER_KEYS = ["ArrowUp", "ArrowDown", "Home", "End", "ArrowLeft", "ArrowRight"];
  const FOCUS_KEYS = ["Tab", "Shift", "Alt", "Control", "Meta"];

  // A control keeps the focus after a click, but the next arrow then comes from a clicker and is
  // meant for the deck. Only someone who has tabbed to a control wants to work it by keyboard.
  let usingPointer = false;
  document.addEventListener("pointerdown", () => (usingPointer = true));

  /** @param {KeyboardEvent} event */
  const routeKey = (event) => {
    if (event.key === "Tab") usingPointer = false;
    const control = event.target;
    if (!(control instanceof HTMLElement && control.closest(".annlab-lab"))) return;
    if (FOCUS_KEYS.includes(event.key)) return;

    const ownKeys = control instanceof HTMLSelectElement ? MENU_KEYS : SLIDER_KEYS;
    if (!usingPointer && ownKeys.includes(event.key)) {
      event.stopPropagation();
      return;
    }
    control.blur(); // reveal.js ignores every key while an input has the focus
    if (event.key === "Escape") event.stopPropagation(); // or it would open the overview as well
  };
  document.addEventListener("keydown", routeKey, { capture: true });
}
