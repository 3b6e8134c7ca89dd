// What a tab keeps through a reload. It stays in the browser, and goes when the tab is closed.

/** @type {Map<string, unknown>} also serves a browser that refuses to store anything */
const values = new Map();

/** @param {string} name @returns {any} undefined if nothing was kept */
export function recall(name) {
  try {
    return values.get(name) ?? JSON.parse(sessionStorage.getItem(`spanmaze.${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {unknown} value */
export function keep(name, value) {
  values.set(name, value);
  try {
    sessionStorage.removeItem(`spanmaze.${name}`); // so that an old value never stands in for one too large to store
    sessionStorage.setItem(`spanmaze.${name}`, JSON.stringify(value));
  } catch {
    // It lasts until the next reload, then.
  }
}

/** Fill a form as it was left, and keep every later change. @param {HTMLFormElement} form @param {string} name */
export function keepFields(form, name) {
  const fields = recall(name);
  for (const control of fields ? form.querySelectorAll("input, select, textarea") : []) {
    const field = /** @type {HTMLInputElement} */ (control);
    if (field.type === "checkbox") field.checked = field.name in fields;
    else field.value = fields[field.name] ?? field.value;
    field.dispatchEvent(new Event("input"));
  }
  form.addEventListener("input", () => keep(name, Object.fromEntries(new FormData(form))));
}
