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

function install(python, name, pack) {
  const bytes = new Uint8Array(pack);
  python.FS.writeFile(`/${name}.pack`, bytes, { canOwn: true });
  python.pyimport("loader").packs.add(`/${name}.pack`, bytes.indexOf("\n".charCodeAt(0)));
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
  attempt(Reflect, "get", window, "localStorage").value?.length; // its first use is slow: start now
  const [python, loader, core, strings] = await Promise.all([
    import("./runtime/micropython.js").then((runtime) => runtime.loadMicroPython({ pystack: 8192 })),
    download("python/loader.mpy", "arrayBuffer"),
    download("python/core.pack", "arrayBuffer"),
    download("strings.json", "json"),
    document.readyState === "complete" || new Promise((styled) => addEventListener("load", styled)),
  ]);
  if (document.getElementById("too-old")) return; // check.js has replaced the page
  python.FS.writeFile("/loader.mpy", new Uint8Array(loader));
  install(python, "core", core);
  globalThis.python = python; // for the curious: python.runPython("...") in the console
  const loadPack = async (name) => {
    const [pack, parts] = await Promise.all([download(`python/${name}.pack`, "arrayBuffer"), download(`packs/${name}.json`, "json")]);
    install(python, name, pack);
    return parts;
  };
  python.registerJsModule("host", { strings, attempt, checkedJson, loadPack });
  python.pyimport("greedysnake.web.main");
  // Plain HTTP has no service workers. The game then plays as usual, but not offline.
  setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(console.warn), 500);
}

boot().catch(fail);
