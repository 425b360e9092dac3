// Solutions and code fold with the browser's own <details>. This adds what that lacks.
(() => {
  // A solution's title links to its exercise, for the PDF, where the two are far apart.
  // Here the exercise is just above, and the link would take the click that should unfold.
  for (const link of document.querySelectorAll(".dropdown > details > summary a")) {
    link.replaceWith(...link.childNodes);
  }

  // Paper gets the solutions, and dark ink whatever the theme.
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll(".dropdown > details:not([open])");
    const settings = document.documentElement.dataset;
    const theme = settings.theme;
    settings.theme = "light";
    for (const fold of folded) fold.setAttribute("open", "");
    const undo = () => {
      settings.theme = theme;
      for (const fold of folded) fold.removeAttribute("open");
    };
    addEventListener("afterprint", undo, { once: true });
  });
})();
