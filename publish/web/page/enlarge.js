// A tap, a click or Enter shows a figure large enough to read. A lab shows its current frame.
(() => {
  const words = document.currentScript?.dataset ?? {};

  /** @param {HTMLImageElement} picture */
  function show(picture) {
    const large = new Image();
    large.src = picture.src;
    large.alt = picture.alt;
    large.style.setProperty("--shape", String(picture.width / picture.height));
    const close = document.createElement("button");
    close.textContent = words.close ?? "";

    const dialog = document.createElement("dialog");
    dialog.className = "enlarged";
    dialog.setAttribute("aria-label", picture.alt);
    dialog.tabIndex = 0;
    dialog.append(close, large);
    dialog.addEventListener("click", () => dialog.close());
    // Sphinx's own shortcuts would swallow Escape.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
    dialog.focus(); // so that the arrow keys move the picture
  }

  for (const picture of [...document.images].filter((e) => e.closest(".bd-article figure"))) {
    if (picture.closest("a")) continue;
    const button = document.createElement("button");
    button.className = "enlarge";
    button.title = words.enlarge ?? "";
    button.addEventListener("click", () => show(picture));
    picture.replaceWith(button);
    button.append(picture);
  }
})();
