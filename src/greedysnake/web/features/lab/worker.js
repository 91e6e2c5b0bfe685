// Starts MicroPython in the sandbox and hands over to worker.py. site/sandbox.py adds the runtime.
onmessage = ({ data }) => boot(data).catch(reportError);

async function boot({ files: [wasm, loader, ...packs], limits }) {
  const post = (kind, text) => postMessage({ kind, text });
  const write = (text) => post("print", text);
  // WebKit gives even a worker with no origin a cache, and a worker's own workers would have it too.
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) {
    delete owner.caches;
    delete owner.Worker;
  }
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 <= limits.bytes) return grow.call(this, pages);
    post("stop", "memory");
    throw new RangeError();
  };
  const python = await loadMicroPython({
    pystack: 8192,
    heapsize: limits.first_bytes,
    stdout: (line) => write(line + "\n"),
    stderr: (line) => write(line + "\n"),
    instantiateWasm: (imports, take) => void WebAssembly.instantiate(wasm, imports).then((made) => take(made.instance), reportError),
  });
  python.FS.writeFile("/loader.mpy", new Uint8Array(loader));
  packs.forEach((pack, index) => {
    const bytes = new Uint8Array(pack);
    python.FS.writeFile(`/${index}.pack`, bytes, { canOwn: true });
    python.pyimport("loader").packs.add(`/${index}.pack`, bytes.indexOf("\n".charCodeAt(0)));
  });
  python.registerJsModule("host", { write, now: () => performance.now() });
  const { answer } = python.pyimport("greedysnake.web.features.lab.worker");
  onmessage = ({ data }) => {
    try {
      post("message", answer(data));
    } catch (error) {
      post("stop", /stack|recursion/i.test(error) ? "recursion" : error.name === "PythonError" ? "garbled" : "denied");
    }
  };
  post("ready", "");
}
