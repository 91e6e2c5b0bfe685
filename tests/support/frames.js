// Replaces the browser's frame clock with one that the test winds, so no test depends on timing.
(() => {
  if (window.StorageManager) StorageManager.prototype.persist = async () => true; // headless, it is refused
  let now = 1000;
  let waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.frame = (ms) => {
    now += ms;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
  window.wind = (ms, fps = 60) => {
    for (let count = Math.round((ms * fps) / 1000); count > 0; count--) frame(1000 / fps);
  };
  window.windSteps = (count) => {
    const state = document.getElementById("board").dataset;
    const goal = Number(state.tick) + count;
    for (let frames = 0; Number(state.tick) < goal && frames < 400 * count; frames++) {
      frame(1000 / 60);
      if (state.state === "over" || state.state === "won") return;
    }
  };
})();
