// Runs before the first paint, and stands in for Python until that is up: it shows the page's words
// and the opening board, and notes what the player does.
(() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const prefers = (query) => matchMedia(query).matches;
  let stored = {};
  try {
    stored = localStorage;
  } catch (blocked) {}
  const setting = (name) => /"value":\s*"(\w+)"/.exec(stored[`greedysnake:setting:device:${name}`])?.[1];

  function showWords() {
    const strings = JSON.parse(byId("words").textContent);
    const tags = [setting("language") ?? "", ...navigator.languages, "en"];
    const language = tags.map((tag) => tag.toLowerCase().split("-")[0]).find((tag) => tag in strings);
    root.lang = language === "zh" ? "zh-Hans" : language;
    const say = (key) => strings[language][key] ?? strings.en[key];
    for (const element of document.querySelectorAll("[data-text], [data-opening-text], [data-label]")) {
      const { text = element.dataset.openingText, label } = element.dataset;
      if (text) element.textContent = say(text);
      if (label) element.setAttribute("aria-label", say(label));
      if (label && element.tagName === "BUTTON") element.title = say(label);
    }
    return { strings, language };
  }

  function showTheme() {
    const isHigh = prefers("(prefers-contrast: more), (forced-colors: active)");
    const system = isHigh ? "contrast" : prefers("(prefers-color-scheme: dark)") ? "dark" : "light";
    root.dataset.theme = ["light", "dark", "contrast"].includes(setting("theme")) ? setting("theme") : system;
    root.toggleAttribute("data-pad", setting("pad") === "on");
    byId("sound").setAttribute("aria-pressed", setting("sound") !== "off");
  }

  // In doubt it says no: better no board than a wrong one.
  function opensAsUsual() {
    const changesIt = /^greedysnake:(unfinished:|setting:classic:|setting:device:(look-|keys))/;
    return (
      /^(\?preset=classic)?$/.test(location.search + location.hash) &&
      (setting("preset") ?? "classic") === "classic" &&
      !(history.state || root.dataset.mods || root.dataset.theme === "contrast") &&
      !Object.keys(stored).some((key) => changesIt.test(key))
    );
  }

  // Plays what site/opening.py recorded, at the size that BoardView will choose.
  function showBoard() {
    const { size, cell, drawings } = JSON.parse(byId("opening-board").textContent);
    const { clientWidth: width, clientHeight: height } = byId("stage");
    const turned = prefers("(pointer: coarse)") && innerHeight > innerWidth && height > width;
    const [across, down] = turned ? size.reverse() : size;
    const pixels = Math.floor(Math.min(width / across, height / down) * devicePixelRatio);
    const scaled = (length) => (length * pixels) / cell;
    byId("board").style.width = `${(across * pixels) / devicePixelRatio}px`;
    byId("board").style.height = `${(down * pixels) / devicePixelRatio}px`;
    const objects = [window, ...byId("board").querySelectorAll("canvas")];
    for (const [number, name, ...noted] of drawings[Number(turned)]) {
      const target = objects[number];
      const values = noted.map((value) => (Array.isArray(value) ? objects[value[0]] : value));
      const [member, ...rest] = values;
      if (name === "=") objects.push((target[member] = /^(width|height)$/.test(member) ? Math.round(scaled(rest[0])) : rest[0]));
      else if (name === "new") objects.push(new target[member](...rest));
      else objects.push(target[name](...(name === "setTransform" ? values.map(scaled) : values)));
    }
    byId("page").toggleAttribute("data-opening");
  }

  // Gives a function that sends the same events again, once Python listens.
  function noteInput() {
    const events = [];
    const noting = new AbortController();
    const note = (event) => {
      const counts = event.type === "click" ? event.target.closest("#page button") : event.pointerType !== "mouse";
      if (counts) events.push([event.target, event]);
    };
    for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "pointercancel", "click"]) {
      addEventListener(type, note, noting);
    }
    addEventListener("blur", () => (events.length = 0), noting); // no game starts unwatched
    return () => {
      noting.abort();
      for (const [target, event] of events) target.dispatchEvent(event);
    };
  }

  const isNew = !(location.search || location.hash || stored.length);
  window.opening = { ...showWords(), isNew, repeatInput: noteInput() };
  showTheme();
  if (opensAsUsual()) showBoard();
})();
