// Starts MicroPython and hands over to greedysnake.web.main. The game itself is all Python.

// Python cannot report its own failure to load, so this one message is shown from here.
function fail(error) {
  const failure = document.getElementById("failure");
  if (failure.open) return;
  document.getElementById("failure-detail").textContent = error?.message ?? String(error);
  failure.showModal();
}
addEventListener("error", (event) => event.error && fail(event.error));
addEventListener("unhandledrejection", (event) => fail(event.reason));

async function fetchJson(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.json();
}

function install(python, pack) {
  for (const [path, source] of Object.entries(pack)) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, source);
  }
}

async function boot() {
  const [python, core, strings] = await Promise.all([
    import("./runtime/micropython.mjs").then((runtime) => runtime.loadMicroPython({ pystack: 8192 })),
    fetchJson("python/core.json"),
    fetchJson("strings.json"),
  ]);
  install(python, core);
  globalThis.python = python; // for the curious: python.runPython("...") in the console
  python.pyimport("greedysnake.web.main").start({ strings });
}

boot().catch(fail);
