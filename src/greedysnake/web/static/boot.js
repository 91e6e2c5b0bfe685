// Starts MicroPython and hands over to greedysnake.web.main. The game itself is all Python.

// Python cannot report its own failure to load, so this one message is shown from here.
function fail(error) {
  const failure = document.getElementById("failure");
  if (!failure || failure.open) return;
  document.getElementById("failure-detail").textContent = error?.message ?? String(error);
  document.getElementById("failure-reload").onclick = () => location.reload();
  failure.showModal();
}
addEventListener("error", (event) => event.error && fail(event.error));
addEventListener("unhandledrejection", ({ reason }) => reason?.name === "PythonError" && fail(reason));

async function download(path, form) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response[form]();
}

// For the rare import that cannot wait for its pack. Only text can be fetched in this way.
function downloadNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(path, import.meta.url), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${path}: HTTP ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

// Python cannot catch a JavaScript exception, so calls that may throw come through here.
function attempt(target, method, ...values) {
  try {
    return { failed: false, value: target[method](...values) };
  } catch (error) {
    return { failed: true, message: String(error) };
  }
}

const checkedJson = (text) => JSON.stringify(JSON.parse(text));

async function boot() {
  if (document.getElementById("too-old")) return; // check.js has replaced the page
  const { strings, language, isNew, repeatInput } = opening;
  const [python, loader, core, rest, words] = await Promise.all([
    import("./runtime/micropython.js").then((runtime) => runtime.loadMicroPython({ pystack: 8192 })),
    download("python/loader.mpy", "arrayBuffer"),
    download("python/core.pack", "arrayBuffer"),
    isNew ? null : download("python/rest.pack", "arrayBuffer"), // a link or a saved game may need it
    language === "en" ? {} : download(`words/${language}.json`, "json"),
  ]);
  Object.assign(strings[language], words);
  python.FS.writeFile("/loader.mpy", new Uint8Array(loader));
  const { packs } = python.pyimport("loader");
  const installed = new Set();
  const install = (name, pack) => {
    if (installed.has(name)) return;
    const bytes = new Uint8Array(pack);
    python.FS.writeFile(`/${name}.pack`, bytes, { canOwn: true });
    packs.add(`/${name}.pack`, bytes.indexOf("\n".charCodeAt(0)));
    installed.add(name);
  };
  install("core", core);
  if (rest) install("rest", rest);
  packs.fetch_missing = () => installed.has("rest") || install("rest", downloadNow("python/rest.pack"));
  const loadPack = async (name) => {
    const code = installed.has(name) || download(`python/${name}.pack`, "arrayBuffer");
    const [pack, parts] = await Promise.all([code, download(`packs/${name}.json`, "json")]);
    install(name, pack);
    return parts;
  };
  globalThis.python = python; // for the curious: python.runPython("...") in the console
  python.registerJsModule("host", { strings, attempt, checkedJson, loadPack, repeatInput });
  python.pyimport("greedysnake.web.main");
  // Plain HTTP has no service workers. The game then plays as usual, but not offline.
  setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(console.warn), 500);
}

boot().catch(fail);
