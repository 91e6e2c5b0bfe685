// Stands in for sw.js while mods are watched. It removes any offline copy, which would be stale.
async function retire() {
  const pages = await clients.matchAll({ type: "window" });
  await registration.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(`greedysnake ${registration.scope} `)) await caches.delete(name);
  }
  for (const page of pages) {
    const address = new URL(page.url);
    address.searchParams.append("fresh", ""); // or an address with a fragment would not load again
    page.navigate(address);
  }
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
