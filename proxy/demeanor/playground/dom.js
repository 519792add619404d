// Build elements. A string child is always a text node, so nobody's words can become markup.

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** A function is a listener for the event of that name. An attribute that is null is left out. */
function built(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== null && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

export const h = (tag, attributes = {}, ...children) =>
  built(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Replace a node's children. An element with a `data-key` takes over from the old one with that key:
 * its focus, its scroll position, and whether it is open. Focus with no heir goes to the node itself.
 */
export function fill(node, ...children) {
  const keyed = () => [...node.querySelectorAll("[data-key]")];
  const { activeElement } = document;
  const hadFocus = node.contains(activeElement);
  const before = new Map(keyed().map((old) => [old.dataset.key, { old, top: old.scrollTop, left: old.scrollLeft }]));
  node.replaceChildren(...present(children));
  if (hadFocus) node.focus({ preventScroll: true });
  for (const heir of keyed()) {
    const { old, top, left } = before.get(heir.dataset.key) ?? {};
    if (old?.open) heir.open = true;
    if (top || left) heir.scrollTo(left, top);
    if (old === activeElement) heir.focus({ preventScroll: true });
  }
}

export const hint = (...text) => h("p", { class: "hint" }, text);

export const counted = (number, noun) => `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;

/** A small button. It ignores a double click's second click, which may have been meant for another. */
export const action = (label, run, attributes = {}) =>
  h("button", { type: "button", class: "quiet", click: ({ detail }) => detail < 2 && run(), ...attributes }, label);

/** Deleting cannot be undone, so the button must be pressed twice. */
export function deleteButton(key, remove) {
  const arm = (armed) => {
    button.textContent = armed ? "Delete for good" : "Delete";
    button.classList.toggle("failure", armed);
  };
  const press = () => (button.classList.contains("failure") ? remove() : arm(true));
  const button = action("Delete", press, { "data-key": `delete ${key}`, blur: () => arm(false) });
  return button;
}

/** Offer `[value, label]` choices, and choose the first of `wanted` that is among them. */
export function offer(select, choices, ...wanted) {
  // Options are changed in place, so that a list that is open stays open.
  select.length = choices.length;
  choices.forEach(([value, text = value], n) => Object.assign(select.options[n], { value, text }));
  select.value = wanted.find((value) => choices.some(([offered]) => offered === value)) ?? choices[0]?.[0];
}

/** Enter submits the form, and Shift+Enter or an input method's Enter does not. */
export function submitOnEnter(box, onEscape) {
  box.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") onEscape();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    box.form.requestSubmit();
  });
}

/** Make a tab list work by pointer and by arrow keys. A panel hears `shown` when it opens. */
export function tabs(list, firstPanel, onChoice) {
  const all = [...list.querySelectorAll("[role=tab]")];
  const panelOf = (tab) => $(tab.getAttribute("aria-controls"));
  const select = (chosen) => {
    for (const tab of all) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      panelOf(tab).setAttribute("aria-label", tab.textContent);
      panelOf(tab).hidden = tab !== chosen;
    }
    onChoice(panelOf(chosen).id);
    panelOf(chosen).dispatchEvent(new Event("shown"));
  };
  all.forEach((tab, index) => {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      all.at(to % all.length).focus();
      select(document.activeElement);
    });
  });
  select(all.find((tab) => panelOf(tab).id === firstPanel) ?? all[0]);
}
