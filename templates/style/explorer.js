// Displays the states that labreport/studies/common/explorer.py computed. Nothing is fitted here.
document.addEventListener("DOMContentLoaded", () => {
  const box = document.getElementById("explorer");
  const { labels, explorer: data } = JSON.parse(document.getElementById("explorer-data").textContent);
  if (!box || !data) return;

  const [LEFT, TOP, WIDTH, HEIGHT, UNITS] = [68, 26, 380, 260, 1000];
  const across = (x) => (x * WIDTH) / UNITS;
  const down = (y) => HEIGHT - (y * HEIGHT) / UNITS;

  function add(parent, tag, attributes = {}, ...children) {
    const drawn = tag === "svg" || parent instanceof SVGElement;
    const node = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children);
    return parent.appendChild(node);
  }

  function slider(name, label, values, start) {
    const row = add(box, "label", {}, label);
    const input = add(row, "input", { type: "range", name, min: 0, max: values.length - 1, value: start });
    const output = add(row, "output", { "aria-hidden": "true" });
    input.setAttribute("aria-label", label);
    return Object.assign(input, {
      read() {
        output.textContent = input.ariaValueText = values[input.value];
        return Number(input.value);
      },
    });
  }

  add(box, "h3", {}, labels.explorer);
  add(box, "p", {}, labels["explorer help"]);
  const hasBand = document.getElementById("fig-bayes") !== null; // the section that explains it
  if (hasBand) add(box, "p", {}, labels["explorer band"]);
  const off = labels["explorer off"];
  const degrees = [...data.states[0].keys()];
  const degree = slider("degree", `${labels.degree} M`, degrees, degrees.length - 1);
  const penalty = slider("penalty", "ln λ", [off, ...data.ln_penalties], 0);
  const points = slider("points", labels["explorer points"], data.points, data.start);
  const iteration = slider("iteration", labels.iteration, [...data.iterations, off], data.iterations.length);

  const view = add(box, "div", { class: "view" });
  const svg = add(view, "svg", { viewBox: "0 0 472 336", role: "img", "aria-label": labels["explorer curve"] });
  add(svg, "path", { d: `M${LEFT},${TOP}v${HEIGHT}h${WIDTH}`, fill: "none", stroke: "#1a1a1a" });
  for (const [x, text] of data.x_ticks) {
    add(svg, "text", { x: LEFT + across(x), y: TOP + HEIGHT + 20, "text-anchor": "middle" }, text);
  }
  for (const [y, text] of data.y_ticks) {
    add(svg, "text", { x: LEFT - 6, y: TOP + down(y) + 5, "text-anchor": "end" }, text);
  }
  add(svg, "text", { x: LEFT + WIDTH / 2, y: TOP + HEIGHT + 42, "text-anchor": "middle" }, data.x_name);
  add(svg, "text", { x: LEFT - 6, y: TOP - 9 }, data.y_name);
  const panel = add(svg, "svg", { x: LEFT - 6, y: TOP, width: WIDTH + 12, height: HEIGHT, viewBox: `-6 0 ${WIDTH + 12} ${HEIGHT}` });
  const corners = (heights) => heights.map((y, k) => `${(k * WIDTH) / (heights.length - 1)},${down(y)}`);
  const through = (heights) => corners(heights).join(" ");
  const band = add(panel, "polygon", { class: "band", fill: "#d55e00", "fill-opacity": 0.18 });
  const line = { fill: "none", "stroke-width": 2 };
  if (data.truth) add(panel, "polyline", { ...line, points: through(data.truth), stroke: "#009e73", "stroke-dasharray": "7 4" });
  const dots = add(panel, "g", { fill: "white", stroke: "#0072b2", "stroke-width": 1.4 });
  const curve = add(panel, "polyline", { ...line, class: "fit", stroke: "#1a1a1a" });
  const table = add(view, "table");
  const errorRows = add(table, "tbody", { class: "errors", "aria-live": "polite" });
  const weightRows = add(table, "tbody", { class: "weights" });

  function row(body, name, subscript, printed) {
    const cells = add(body, "tr");
    add(add(cells, "th", { scope: "row" }, name), "sub", {}, subscript);
    add(cells, "td").innerHTML = printed; // a number, perhaps with a raised exponent
  }

  function show() {
    const sample = data.samples[points.read()];
    const states = data.states[points.read()][degree.read()];
    const closed = states.closed[penalty.read()];
    const stopped = states.descent[iteration.read()];
    const [heights, weights, errors] = stopped ?? closed;
    const deviations = (hasBand && !stopped && states.bands[penalty.read()]) || [];
    const edge = (side) => corners(deviations.map((each, k) => heights[k] + side * each));
    band.setAttribute("points", [...edge(1), ...edge(-1).reverse()].join(" "));
    curve.setAttribute("points", through(heights));
    for (const part of [dots, errorRows, weightRows]) part.replaceChildren();
    for (const [x, y] of sample) add(dots, "circle", { cx: across(x), cy: down(y), r: sample.length > 60 ? 2.2 : 4 });
    errors.forEach((error, k) => row(errorRows, `${[labels.train, labels.test][k]} E`, "RMS", error));
    weights.forEach((weight, power) => row(weightRows, "w", power, weight));
  }

  box.addEventListener("input", ({ target }) => {
    // A penalty and an early stop are rival cures, so choosing one turns the other off.
    if (target === penalty) iteration.value = iteration.max;
    if (target === iteration) penalty.value = 0;
    show();
  });
  show();
  box.hidden = false;
});
