// What the decks' scripts use of reveal.js.
declare const Reveal: { initialize(options: object): Promise<unknown> };
declare const RevealNotes: unknown;
