// The sandbox's frame. It starts workers, gives sandbox.py one answer to each question, and ends a
// worker that is late, prints too much or speaks out of turn. Users' code never runs in here.
onmessage = ({ source, data: { script, files, limits }, ports: [page] }) => {
  if (source !== parent) return;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  function start() {
    const worker = new Worker(address);
    worker.ready = new Promise((settle) => {
      worker.onmessage = () => settle("");
      worker.onerror = (event) => (event.preventDefault(), settle("start"));
    });
    worker.postMessage({ files, limits });
    return worker;
  }
  let spare = start(), current, timer, lines, characters;

  page.onmessage = async ({ data: { number, question, fresh, ms } }) => {
    clearTimeout(timer);
    if (fresh) {
      current?.terminate();
      [current, spare] = [spare ?? start(), null];
      setTimeout(() => (spare ??= start()), limits.spare_ms);
    }
    if (question) lines = characters = 0;
    const worker = current, fault = await worker.ready;
    let printed = "";
    function stop(why) {
      worker.terminate();
      worker.onmessage = null;
      worker.ready = why;
    }
    function answer(message, why = "") {
      clearTimeout(timer);
      worker.onmessage = () => stop("garbled");
      if (why) stop(why);
      page.postMessage({ number, printed, message, why });
    }
    if (worker !== current) return;
    if (fault) return answer("", fault);
    timer = setTimeout(() => answer("", "time"), ms);
    worker.onmessage = ({ data }) => {
      const { kind, text } = data ?? {};
      if (typeof text !== "string") answer("", "garbled");
      else if (kind === "print") {
        printed += text.slice(0, limits.printed - characters);
        if (++lines > limits.prints || (characters += text.length) > limits.printed) answer("", "output");
      } else if (text.length > limits.message) answer("", "large");
      else if (kind === "message") answer(text);
      else answer("", text.slice(0, 20) || "garbled");
    };
    worker.postMessage(question);
  };
};
