// The keys that make a box of text fit for Python.

const INDENT = "    ";

/** Put text in place of the selection, in such a way that Undo takes it back.
 * @param {HTMLTextAreaElement} box @param {string} text */
export function insert(box, text) {
  box.focus();
  document.execCommand(text ? "insertText" : "delete", false, text);
}

/** Tab and Shift + Tab indent whole lines, and Enter keeps the indent. @param {HTMLTextAreaElement} box */
export function indentOnKeys(box) {
  let isLeaving = false; // after Escape, Tab moves the focus as it does elsewhere
  box.addEventListener("keydown", (event) => {
    const { value, selectionStart: from, selectionEnd: to } = box;
    const first = value.slice(0, from).lastIndexOf("\n") + 1;
    const before = value.slice(first, from);
    const wasLeaving = isLeaving;
    isLeaving = event.key === "Escape" || (isLeaving && event.key === "Shift");
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === "Enter") {
      insert(box, `\n${before.match(/^ */)?.[0]}${/^[^#]*:\s*(#.*)?$/.test(before) ? INDENT : ""}`);
    } else if (event.key !== "Tab" || wasLeaving) {
      return;
    } else if (from === to && !event.shiftKey) {
      insert(box, INDENT);
    } else {
      const last = `${value}\n`.indexOf("\n", Math.max(from, to - 1));
      const lines = value.slice(first, last);
      const moved = event.shiftKey ? lines.replace(/^ {1,4}/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
      box.setSelectionRange(first, last);
      if (moved !== lines) insert(box, moved);
      const caret = Math.max(first, from + moved.length - lines.length);
      if (from === to) box.setSelectionRange(caret, caret);
      else box.setSelectionRange(first, first + moved.length);
    }
    event.preventDefault();
  });
}
