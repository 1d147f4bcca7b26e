// The editor of rules: CodeMirror, or a plain box where that cannot be fetched.
import { completeIn } from "./completion.js";
import { h, inWords } from "./dom.js";
import { say } from "./server.js";

const PACKAGES = ["state", "view", "language", "commands", "autocomplete", "lint"].map((name) => `@codemirror/${name}`);
const OPENERS = /^(format|game|use|clause|crux|reading|claim|bet|scenario|term|display|sheet|no rule|not modelled|how|before|after|during|if|otherwise|while|until|repeat|let|now|tell|citing|for each|because|example|expect|parameter|formerly|checked by|there is|there are|each player has)(?![\w-])/;
const JOINERS = /^(when|unless|where|otherwise|may not|may|and|or|not|stated|inferred|emended|borrowed|invented|adopted|rejected|irregular|instead|overrides)(?![\w-])/;
const appended = (text, more) => `${text.endsWith("\n\n") ? "" : text.endsWith("\n") ? "\n" : "\n\n"}${more}`;

function token(stream) {
  const opensLine = !stream.string.slice(0, stream.pos).trim();
  if (stream.eatSpace()) return null;
  if (stream.match(/^#.*/)) return "comment";
  if (stream.match(/^("[^"]*"?|[“”][^"“”]*["“”]?)/)) return "string";
  if (stream.match(/^(@ *)?\w+:\d+([-–]\d+)?/)) return "link";
  if ((opensLine && stream.match(OPENERS)) || stream.match(JOINERS)) return "keyword";
  if (stream.match(/^((10|[1-9TJQKA])[hdcs♥♦♣♠]|\d+)(?![\w-])/)) return "number";
  if (!stream.match(/^[\p{L}\p{N}-]+/u)) stream.next();
  return null;
}

function codeMirror(parent, { onChange, onMove }, cm) {
  let phrases = [];
  const colours = { keyword: "blue", string: "green", number: "red", link: "violet", comment: "faint" };
  const extensions = [
    cm.lineNumbers(),
    cm.lintGutter(),
    cm.history(),
    cm.EditorView.lineWrapping,
    cm.EditorView.contentAttributes.of({ "aria-label": "The rules", tabindex: "0" }),
    cm.indentUnit.of("    "),
    cm.indentService.of((context, at) => {
      const above = context.lineAt(at, -1).text;
      return above.search(/\S|$/) + (/:\s*$|^\s*(clause|crux|reading|scenario) /.test(above) ? 4 : 0);
    }),
    cm.StreamLanguage.define({ token }),
    cm.syntaxHighlighting(cm.HighlightStyle.define(Object.entries(colours).map(([tag, colour]) => ({ tag: cm.tags[tag], color: `var(--${colour})` })))),
    // Enter always starts a line: a rule often ends in a word with which some phrase begins.
    cm.autocompletion({ override: [(context) => completeIn(context, phrases, cm.snippetCompletion)], icons: false, defaultKeymap: false }),
    cm.Prec.highest(cm.keymap.of([{ key: "Tab", run: cm.acceptCompletion }, ...cm.completionKeymap.filter(({ key }) => key !== "Enter")])),
    cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap, cm.indentWithTab]),
    cm.EditorView.updateListener.of((update) => {
      if (update.docChanged) onChange();
      if (update.selectionSet) onMove();
    }),
  ];
  const view = new cm.EditorView({ parent });
  const lineAt = (number) => view.state.doc.line(Math.min(number || 1, view.state.doc.lines));

  function diagnostic(problem) {
    const line = lineAt(problem.line);
    const column = problem.column > 1 ? Math.min(problem.column - 1, Math.max(line.length - 1, 0)) : line.text.search(/\S|$/);
    const length = problem.column > 1 ? line.text.slice(column).match(/^"[^"]*"|^\s*\S*/)[0].length : line.length - column;
    return { from: line.from + column, to: line.from + column + length, severity: problem.severity, message: inWords(problem, false) };
  }
  function moveTo(anchor, changes) {
    view.dispatch({ changes, selection: { anchor }, scrollIntoView: true });
    view.focus();
  }
  return {
    text: () => view.state.doc.toString(),
    line: () => view.state.doc.lineAt(view.state.selection.main.head).number,
    open: (doc) => view.setState(cm.EditorState.create({ doc, extensions })),
    goTo: (number) => moveTo(lineAt(number).to),
    show(problems, completions) {
      phrases = completions;
      view.dispatch(cm.setDiagnostics(view.state, problems.map(diagnostic)));
    },
    append(more) {
      const [from, insert] = [view.state.doc.length, appended(view.state.doc.toString(), more)];
      moveTo(from + insert.length, { from, insert });
    },
  };
}

function plainBox(parent, { onChange, onMove }) {
  const box = h("textarea", { ariaLabel: "The rules", spellcheck: false, oninput: onChange, onkeyup: onMove, onclick: onMove });
  parent.append(box);
  function moveTo(at) {
    box.focus();
    box.setSelectionRange(at, at);
    onMove();
  }
  return {
    text: () => box.value,
    line: () => box.value.slice(0, box.selectionStart).split("\n").length,
    open(text) { box.value = text; },
    goTo: (number) => moveTo(box.value.split("\n").slice(0, number).join("\n").length),
    show() {},
    append(more) {
      box.value += appended(box.value, more);
      moveTo(box.value.length);
      onChange();
    },
  };
}

export async function makeEditor(parent, listeners) {
  try {
    const modules = await Promise.all([...PACKAGES, "@lezer/highlight"].map((name) => import(`/npm/${name}`)));
    return codeMirror(parent, listeners, Object.assign({}, ...modules));
  } catch {
    say("", [{ message: "the full editor could not be fetched, so this one has no completion", hint: "It is fetched once, from the npm registry. Go online, and load the page again." }]);
    return plainBox(parent, listeners);
  }
}
