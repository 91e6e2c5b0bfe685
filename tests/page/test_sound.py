LISTEN = """() => {
  window.heard = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (time) {
    window.heard.push(this.type);
    start.call(this, time);
  };
}"""


def test_sounds_follow_the_game_until_muted(play):
    tab = play("?seed=1")

    def heard():
        return tab.page.evaluate("window.heard.splice(0)")

    tab.page.evaluate(LISTEN)
    tab.eat()
    assert heard()[-2:] == ["sine", "triangle"]  # a turn, then the apple
    tab.press("Space", "Space")
    tab.steps(30)
    assert heard() == ["sine"] * 3 + ["sawtooth"]  # the countdown, then the crash

    tab.click("#sound")
    tab.reload().page.evaluate(LISTEN)
    tab.eat()
    tab.steps(30)
    assert (heard(), tab.page.get_attribute("#sound", "aria-pressed")) == ([], "false")
