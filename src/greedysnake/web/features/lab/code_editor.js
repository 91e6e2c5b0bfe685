// Sets CodeMirror up for code_editor.py. hatch_build.py bundles it as runtime/codemirror.js.
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Prec } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

// `api` has the options to offer after a dot, after `def`, and anywhere else.
const completer = (api) => (context) => {
  const word = context.matchBefore(/(\.|\bdef +)?\w*/);
  const before = word.text.replace(/\w*$/, "");
  const from = word.from + before.length;
  const node = syntaxTree(context.state).resolveInner(context.pos, -1).name;
  if (/String|Comment|Number/.test(node) || !(word.text || context.explicit)) return null;
  return { from, options: before === "." ? api.members : before ? api.methods : api.names, validFor: /^\w*$/ };
};

export function open(parent, api, longest, onChange, onRun, onTooLong) {
  // The page's policy forbids <style>. In a shadow root, CodeMirror uses a constructed sheet instead.
  const root = parent.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [...document.adoptedStyleSheets];
  const wording = new Compartment();
  let words = [];
  const extensions = [
    lineNumbers(), highlightActiveLineGutter(),
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }), // spaces that Python refuses
    history(), indentOnInput(), bracketMatching(), closeBrackets(),
    python(), syntaxHighlighting(classHighlighter),
    autocompletion({ icons: false }), pythonLanguage.data.of({ autocomplete: completer(api) }),
    Prec.highest(keymap.of(["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run: () => (onRun(), true) })))),
    keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
    EditorState.transactionFilter.of((it) => (it.newDoc.length > Math.max(longest, it.startState.doc.length) ? (onTooLong(), []) : it)),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  const view = new EditorView({ root, parent: root });
  return {
    text: () => view.state.doc.toString(),
    setText(doc) {
      const indent = indentUnit.of(/^\t/m.test(doc) ? "\t" : "    ");
      view.setState(EditorState.create({ doc, extensions: [extensions, indent, wording.of(words)] }));
    },
    setWords(phrases, attributes) {
      words = [EditorState.phrases.of(phrases), EditorView.contentAttributes.of(attributes)];
      queueMicrotask(() => view.dispatch({ effects: wording.reconfigure(words) }));
    },
    mark(number, message) {
      const { from, to, text } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      const error = { from: from + Math.max(text.search(/\S/), 0), to, message, severity: "error" };
      view.dispatch(setDiagnostics(view.state, [error]), { effects: EditorView.scrollIntoView(from, { y: "nearest", yMargin: 40 }) });
    },
    unmark: () => view.dispatch(setDiagnostics(view.state, [])),
    destroy: () => view.destroy(),
  };
}
