"""Scripts that wait for the service worker."""

UNTIL_CONTROLLED = """() => navigator.serviceWorker.controller ? null
  : new Promise((done) => navigator.serviceWorker.oncontrollerchange = () => done())"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.onstatechange = changed);
  }
}"""


def release(tab):
    return tab.page.get_attribute("script[src*='boot.js']", "src").split("/")[-2]
