// Runs before the first paint. It notes what the player does until Python can be told.
(() => {
  const root = document.documentElement;
  const read = (id) => JSON.parse(document.getElementById(id).textContent);
  let stored = {};
  try {
    stored = localStorage; // its first use is slow, and is better made while the rest is fetched
    stored.length;
  } catch (blocked) {}
  const setting = (name) => /"value": ?"(\w+)"/.exec(stored[`greedysnake:setting:device:${name}`])?.[1];

  const strings = read("words");
  const tags = [setting("language") ?? "", ...navigator.languages, "en"];
  const language = tags.map((tag) => tag.toLowerCase().split("-")[0]).find((tag) => tag in strings);

  const events = [];
  const recording = new AbortController();
  const note = (event) => {
    const counts = event.type === "click" ? event.target.closest("#page button") : event.pointerType !== "mouse";
    if (counts) events.push([event.target, event]);
  };
  for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "pointercancel", "click"]) {
    addEventListener(type, note, recording);
  }
  addEventListener("blur", () => (events.length = 0), recording); // no game starts unwatched
  const repeatInput = () => {
    recording.abort();
    for (const [target, event] of events) target.dispatchEvent(event);
  };

  const isNew = !(location.search || location.hash || stored.length);
  window.opening = { strings, language, isNew, repeatInput };
})();
