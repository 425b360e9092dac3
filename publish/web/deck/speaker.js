// Keeps the labs alike on the room's screen and in the speaker window.
//
// The speaker window shows two previews, each a copy of the deck in a frame. They and the room's
// window exchange messages, which is all that pages opened from disk may do with each other.
"use strict";

{
  const controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
    ...document.querySelectorAll(".annlab-lab :is(input, select)"),
  ]);

  /** In a preview, the room's window. @type {Window | null} */
  const room = window.parent === window ? null : window.parent.opener;
  /** In the room's window, the speaker's, once it has been heard from. @type {Window | null} */
  let speaker = null;
  let following = false;

  /** A window from disk may be indexed, but not iterated. @param {Window | null} view */
  const framesOf = (view) => (view ? Array.from({ length: view.length }, (_, k) => view[k]) : []);

  /** @param {MessageEventSource | null} [except] The window that the settings came from. */
  const announce = (except) => {
    const others = room ? [room] : framesOf(speaker);
    const message = { labSettings: controls.map((control) => control.value) };
    for (const other of others) {
      if (other !== except) other.postMessage(message, "*");
    }
  };

  /** @param {string[]} settings */
  const follow = (settings) => {
    following = true;
    controls.forEach((control, k) => {
      if (control.value === settings[k]) return;
      control.value = settings[k];
      control.dispatchEvent(new Event("input", { bubbles: true }));
    });
    following = false;
  };

  document.addEventListener("input", () => following || announce());

  window.addEventListener("message", ({ source, data }) => {
    // The speaker window itself sends a heartbeat, so it is found again after a reload.
    const sender = /** @type {Window | null} */ (source)?.top;
    const fromSpeaker = sender?.opener === window;
    if (!source || !(fromSpeaker || source === room)) return;

    if (data?.labSettings) {
      follow(data.labSettings);
      announce(source);
    } else if (fromSpeaker && (sender !== speaker || data?.previewOpened)) {
      speaker = sender;
      announce();
    }
  });

  room?.postMessage({ previewOpened: true }, "*");
}
