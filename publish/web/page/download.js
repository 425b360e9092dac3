// Saves a notebook when the site is opened from disk, where a browser ignores a link's `download`
// and shows the raw file. Such a page may not read a file either, but it may run a script, so the
// build puts one beside each notebook that announces the notebook's text (exports/saving.py).
"use strict";

if (location.protocol === "file:") {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement && link.pathname.endsWith(".ipynb"))) return;
    event.preventDefault();

    const script = document.createElement("script");
    script.src = `${link.href}.js`;
    script.addEventListener("notebook", (announcement) => {
      const { name, text } = /** @type {CustomEvent} */ (announcement).detail;
      const copy = document.createElement("a");
      copy.href = URL.createObjectURL(new Blob([text], { type: "application/x-ipynb+json" }));
      copy.download = name;
      copy.click();
    });
    script.addEventListener("error", () => location.assign(link.href));
    document.head.append(script);
  });
}
