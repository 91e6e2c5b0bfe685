"""Setting up a match through its dialog."""

_FILL = """([drivers, names, options]) => {
  const set = (field, value) => {
    field.value = value;
    field.dispatchEvent(new Event("change"));
  };
  const all = (selector) => document.querySelectorAll("#match " + selector);
  while (all(".contestant").length < drivers.length) all("#add-snake")[0].click();
  while (all(".contestant").length > drivers.length) all(".remove")[drivers.length].click();
  drivers.forEach((driver, seat) => set(all("[name=driver]")[seat], driver));
  names.forEach((name, seat) => set(all("[name=name]")[seat], name));
  for (const [name, value] of Object.entries(options)) set(all(`[name=${name}]`)[0], value);
}"""


def open_tile(tab, name):
    tab.click("#open-presets")
    tab.click(f"#feature-tiles [value={name}]")


def plan_match(tab, drivers, names=(), **options):
    """Leaves the dialog open, filled in."""
    open_tile(tab, "match")
    tab.page.wait_for_selector("#match[open]")
    tab.page.evaluate(_FILL, [drivers, list(names), options])


# A room's round as the first release stored it: one person and three bots, decided by length.
OLD_ROUND = (
    "snake1-366-AnAgCo1NwAAAAAAAAAHa-ewxNHZiMUhH7CIlryCX7CJGvIgHGGBYrVj3WXQnJOXkgAJ0HDZlEGchCNV"
    "KE4gzQRACbB5MRXSXdCz8znb4pckrYFBAquqIAXRwcmVzZXQ9Y2xhc3NpYyZ3aWR0aD0yMCZoZWlnaHQ9MTImYXBwb"
    "GVzPTUmd3JhcD1vZmYmc3BlZWQ9MTAwJnJhbXA9b2ZmJmJvb3N0PW9mZiZzbmFrZXM9NzAzMC5hcnJvd3MuZmZiNjI"
    "3LnNwb3RzLjMsLm5vcm1hbC40Y2M5ZjAuYmFuZHMuMywubm9ybWFsLmY0NzJiNi5zdHJpcGUuMywubm9ybWFsLmEzZ"
    "TYzNS5ibG9ja3MuMw-5107194b"
)
OLD_ROUNDS_WINNER = 2
