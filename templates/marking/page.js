// Moving about, by keyboard alone.

const main = document.querySelector("main"), nav = document.querySelector("nav");
const hide = document.getElementById("hide"), exporter = document.getElementById("export");
const marks = () => [...main.querySelectorAll("input.mark")];
let current;

function show(view, pick = (inputs) => inputs.find((input) => !input.value) ?? inputs[0]) {
  current = view;
  storage.set("view", view.name);
  for (const button of nav.children) button.ariaCurrent = button.name === view.name;
  main.replaceChildren(...view.show().filter(Boolean));
  scrollTo(0, 0);
  goTo(pick(marks()) ?? nav.children[views.indexOf(view)]);
  offerComments();
  showProgress();
}

function goTo(control) {
  control.focus({ preventScroll: true });
  control.select?.();
  if (control !== marks()[0]) control.closest("article")?.scrollIntoView();
  else scrollTo(0, 0);
}

// Past the last student comes the next question.
function step(input, by) {
  const all = marks();
  const from = input.matches(".mark") ? input : input.closest("article").querySelector(".mark");
  const next = all[all.indexOf(from) + by], view = views[views.indexOf(current) + by];
  if (next) goTo(next);
  else if (view) show(view, (inputs) => inputs.at(by > 0 ? 0 : -1));
}

function offerComments() {
  const typed = [...main.querySelectorAll("input.comment")].map((input) => input.value);
  const options = [...new Set(typed)].filter(Boolean).map((text) => new Option(text));
  document.getElementById("comments").replaceChildren(...options);
}

function showProgress() {
  const all = marks(), done = all.filter((input) => input.value.trim()).length, waiting = unexported();
  document.getElementById("progress").textContent = [
    all.length && say("marked", done, all.length), waiting && say("unexported", waiting),
    !storage.works && words["no storage"],
  ].filter(Boolean).join(" · ");
}

function redraw() {
  const { student, column } = document.activeElement.dataset;
  const isSame = (input) => input.dataset.student === student && column.startsWith(input.dataset.column);
  show(current, (inputs) => inputs.find(isSame) ?? inputs[0]);
}

main.addEventListener("input", ({ target }) => {
  setCell(target.dataset.student, target.dataset.column, target.value);
  showValidity(target);
  showProgress();
});
main.addEventListener("change", offerComments);

addEventListener("keydown", (event) => {
  if (event.isComposing || event.keyCode === 229) return; // Enter may be choosing a character
  if (event.key === "Enter" && event.target.matches("main input")) step(event.target, event.shiftKey ? -1 : 1);
  else if (event.key === "Escape") nav.children[views.indexOf(current)].focus();
  else if (event.code === "KeyS" && (event.ctrlKey || event.metaKey)) exporter.click();
  else if (event.code === "KeyN" && event.altKey) hide.click();
  else if (/^Arrow(Left|Right)$/.test(event.key) && nav.contains(event.target)) {
    event.target[event.key === "ArrowLeft" ? "previousSibling" : "nextSibling"]?.focus();
  } else return;
  event.preventDefault();
});

// Another tab has changed a mark.
addEventListener("storage", () => {
  for (const input of main.querySelectorAll("input")) {
    input.value = cell(input.dataset.student, input.dataset.column).value;
  }
  showProgress();
});
addEventListener("beforeunload", (event) => {
  if (!storage.works && unexported()) event.preventDefault();
});

nav.append(...views.map((view) =>
  Object.assign(element("button", "", view.label), { name: view.name, onclick: () => show(view) })));
hide.checked = storage.get("hide") ?? data.anonymous;
hide.nextElementSibling.textContent = words.hide;
hide.onchange = () => {
  storage.set("hide", hide.checked);
  redraw();
};
exporter.textContent = words.export;
exporter.onclick = () => {
  exportMarks();
  showProgress();
};
document.getElementById("keys").textContent = words.keys;
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--header", `${target.offsetHeight}px`);
}).observe(document.querySelector("header"));
show(views.find((view) => view.name === storage.get("view")) ?? views[0]);
