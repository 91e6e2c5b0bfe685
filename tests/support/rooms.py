"""What a player does in an online room's lobby. These tabs run in real time."""

from greedysnake.engine.replay import Replay


def create_room(tab, name, **choices):
    """Returns the fragment that lets others in."""
    go_by(tab.open("#online=new"), name)
    tab.click("#room-form summary")
    for option, value in choices.items():
        field = tab.page.locator(f"#room [name={option}]")
        if isinstance(value, bool):
            field.set_checked(value)
        elif isinstance(value, str):
            field.select_option(value)
        else:
            field.fill(str(value))
            field.blur()
    return "#" + tab.page.url.partition("#")[2]


def join_room(tab, fragment, name):
    go_by(tab.open(fragment), name)
    return tab


def go_by(tab, name):
    tab.page.wait_for_selector("#room-members li:has(.you:visible)")
    tab.page.fill("#room-name input", name)
    tab.press("Tab")
    tab.page.locator("#room-members").get_by_text(name, exact=True).wait_for()


def replay_link(tab, row=0):
    """From the open lobby, where the latest round comes first."""
    tab.page.locator("#room-replays .share").nth(row).click()
    link = tab.page.input_value("#share-text")
    tab.click("#sharing .close")
    return link


def replay_in(link):
    return Replay.parse(link.partition("#replay=")[2])
