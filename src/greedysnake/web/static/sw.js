// Keeps a whole release, so that the game opens at once and offline.
// A new release takes over only once all of it is stored, and serves only pages opened afterwards.
const FAMILY = `greedysnake ${registration.scope} `;
const CACHE = `${FAMILY}{{release}}`;
const FILES = {{files}};

// A host in mid-upload may lack a file, send its own page instead, or still send last release's.
async function download(file) {
  const isAsset = file.startsWith("assets/");
  const response = await fetch(file, { cache: isAsset ? "default" : "no-cache" });
  const body = await response.blob();
  const ours = isAsset ? !body.type.startsWith("text/html") : (await body.text()).includes("{{assets}}");
  // A copy, because browsers refuse to open a page from a response that was redirected.
  if (response.ok && ours) return [file, new Response(body, { headers: response.headers })];
  await fetch(file, { cache: "reload" }); // or the next try would be given the same answer
  throw new Error(`The site is changing: ${file}`);
}

async function store() {
  const downloads = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([file, response]) => cache.put(file, response)));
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
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0] || "index.html";
  const serve = (stored) => event.respondWith(stored.then((found) => found ?? fetch(request)));
  if (!request.url.startsWith(registration.scope) || request.method !== "GET") return;
  if (path === "index.html" || path === "manifest.webmanifest") {
    serve(caches.match(path, { cacheName: CACHE, ignoreVary: true }));
  } else if (path.startsWith("assets/")) {
    serve(caches.match(request, { ignoreVary: true }));
    if (path === "{{assets}}/boot.js") event.waitUntil(tidy(event.clientId));
  }
});
