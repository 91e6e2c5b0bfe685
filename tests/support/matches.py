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
