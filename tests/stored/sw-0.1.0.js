// Keeps a whole release, so that the game opens at once and offline.
// A new release takes over only once all of it is stored, and serves only pages opened afterwards.
const FAMILY = `greedysnake ${registration.scope} `;
const CACHE = `${FAMILY}{{release}}`;
const FILES = {{files}};

// A host in mid-upload may lack a file, send its own page instead, or still send last release's.
async function download(file) {
  const isAsset = file.startsWith("assets/");
  const address = file === "index.html" ? "./" : file;
  const response = await fetch(address, { cache: isAsset ? "default" : "no-cache" });
  const body = await response.clone().blob();
  const ours = isAsset ? !body.type.startsWith("text/html") : (await body.text()).includes("{{assets}}");
  if (response.ok && ours) return [address, response];
  await fetch(address, { cache: "reload" }); // or the next try would be given the same answer
  throw new Error(`The site is changing: ${file}`);
}

async function store() {
  const downloads = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([address, response]) => cache.put(address, response)));
  await skipWaiting();
}

// A page of an older release may still be open, and may still need its own files.
async function tidy(opening) {
  const pages = await clients.matchAll();
  if (registration.installing || registration.waiting) return;
  if (pages.some((page) => page.id !== opening)) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  const serve = (stored) => event.respondWith(stored.then((found) => found ?? fetch(request)));
  if (!request.url.startsWith(registration.scope) || request.method !== "GET") return;
  if (path === "" || path === "index.html") {
    serve(caches.match("./", { cacheName: CACHE, ignoreVary: true }));
  } else if (path === "manifest.webmanifest") {
    serve(caches.match(path, { cacheName: CACHE, ignoreVary: true }));
  } else if (path.startsWith("assets/")) {
    serve(caches.match(request, { ignoreVary: true }));
    if (path === "{{assets}}/boot.js") event.waitUntil(tidy(event.clientId));
  }
});
