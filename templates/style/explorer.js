// Displays the states that labreport/studies/common/explorer.py computed. Nothing is fitted here.
document.addEventListener("DOMContentLoaded", () => {
  const box = document.getElementById("explorer");
  const { labels, explorer: data } = JSON.parse(document.getElementById("explorer-data").textContent);
  if (!box || !data) return;
  box.hidden = false; // first, so that its text can be measured

  const [WIDTH, HEIGHT, UNITS] = [380, 260, 1000];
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
    row.hidden = values.length < 2;
    // Without autocomplete, Back cannot move a slider behind the script's back.
    const input = add(row, "input", { type: "range", name, min: 0, max: values.length - 1, value: start, autocomplete: "off" });
    const output = add(row, "output", { "aria-hidden": "true" });
    input.setAttribute("aria-label", label);
    return Object.assign(input, {
      read() {
        output.textContent = input.ariaValueText = values[input.value];
        return Number(input.value);
      },
    });
  }

  function listInContents() {
    const links = [...document.querySelectorAll('#TOC a[href^="#"]')];
    const isAbove = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)))?.compareDocumentPosition(box) & Node.DOCUMENT_POSITION_FOLLOWING;
    const section = links.filter(isAbove).pop()?.parentNode;
    const list = section ? add(section, "ul") : links[0]?.closest("ul");
    if (!list) return;
    list.prepend(add(list, "li"));
    add(list.firstChild, "a", { href: "#explorer" }, labels.explorer);
  }

  listInContents();
  add(box, "h3", {}, labels.explorer);
  add(box, "p", {}, labels["explorer help"]);
  const hasBand = document.getElementById("fig-bayes") !== null; // the section that explains it
  if (hasBand) add(box, "p", {}, labels["explorer band"]);
  const off = labels["explorer off"];
  const degrees = [...data.states[0].keys()];
  const degree = slider("degree", `${labels.degree} M`, degrees, degrees.length - 1);
  const penalty = slider("penalty", "ln λ", [off, ...data.ln_penalties], 0);
  const points = slider("points", labels["explorer points"], data.points, data.start);
  const iteration = slider("iteration", labels.iteration, [off, ...data.iterations], 0);

  const view = add(box, "div", { class: "view" });
  const svg = add(view, "svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": labels["explorer curve"] });
  const paper = add(svg, "rect", { fill: "white" }); // a darkened page would turn a background black, but not the lines
  const axes = add(svg, "g", { class: "axes" });
  add(axes, "path", { d: `M0,0v${HEIGHT}h${WIDTH}` });
  const ticks = data.x_ticks.map(([x, text]) => {
    add(axes, "path", { d: `M${across(x)},${HEIGHT}v4` });
    return add(axes, "text", { x: across(x), y: HEIGHT + 20, "text-anchor": "middle" }, text);
  });
  const widest = Math.max(...ticks.map((tick) => tick.getComputedTextLength()));
  const every = Math.ceil((widest + 8) / across(data.x_ticks[1]?.[0] - data.x_ticks[0]?.[0]));
  ticks.filter((_, k) => k % every).forEach((crowded) => crowded.remove());
  for (const [y, text] of data.y_ticks) {
    add(axes, "path", { d: `M0,${down(y)}h-4` });
    add(axes, "text", { x: -8, y: down(y) + 5, "text-anchor": "end" }, text);
  }
  add(axes, "text", { x: WIDTH / 2, y: HEIGHT + 42, "text-anchor": "middle" }, data.x_name);
  add(axes, "text", { x: -6, y: -12 }, data.y_name);

  const legend = add(axes, "g", { class: "legend" });
  function key(name, label, d) {
    const place = legend.children.length;
    const entry = add(legend, "g", { transform: `translate(${place % 2 ? 170 : 0},${HEIGHT + 62 + 22 * (place >> 1)})` });
    add(entry, "path", { class: `${name}-key`, d });
    add(entry, "text", { x: 34, y: 5 }, label);
    return entry;
  }
  key("dots", labels.points, "M9,0a4,4 0 0 0 8,0a4,4 0 0 0-8,0");
  key("fit", labels.fit, "M0,0h26");
  if (data.truth) key("truth", labels.truth, "M0,0h26");
  const bandKey = hasBand && key("band", labels["explorer band key"], "M0,-6h26v12h-26z");

  const drawn = axes.getBBox();
  const frame = { x: drawn.x - 10, y: drawn.y - 6, width: drawn.width + 22, height: drawn.height + 14 };
  svg.setAttribute("viewBox", Object.values(frame).join(" "));
  for (const [name, value] of Object.entries(frame)) paper.setAttribute(name, value);

  const panel = add(svg, "svg", { x: -6, width: WIDTH + 12, height: HEIGHT, viewBox: `-6 0 ${WIDTH + 12} ${HEIGHT}` });
  const corners = (heights) => heights.map((y, k) => `${(k * WIDTH) / (heights.length - 1)},${down(y)}`);
  const through = (heights) => corners(heights).join(" ");
  const band = add(panel, "polygon", { class: "band" });
  if (data.truth) add(panel, "polyline", { class: "truth", points: through(data.truth) });
  const dots = add(panel, "g", { class: "dots" });
  const curve = add(panel, "polyline", { class: "fit" });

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
    const stopped = states.descent[iteration.read() - 1];
    const [heights, weights, errors] = stopped ?? closed;
    const deviations = (hasBand && !stopped && states.bands[penalty.read()]) || [];
    const edge = (side) => corners(deviations.map((each, k) => heights[k] + side * each));
    band.setAttribute("points", [...edge(1), ...edge(-1).reverse()].join(" "));
    if (bandKey) bandKey.style.visibility = deviations.length ? "" : "hidden";
    curve.setAttribute("points", through(heights));
    for (const part of [dots, errorRows, weightRows]) part.replaceChildren();
    for (const [x, y] of sample) add(dots, "circle", { cx: across(x), cy: down(y), r: sample.length > 60 ? 2.2 : 4 });
    errors.forEach((error, k) => row(errorRows, `${[labels.train, labels.test][k]} E`, "RMS", error));
    weights.forEach((weight, power) => row(weightRows, "w", power, weight));
  }

  box.addEventListener("input", ({ target }) => {
    // A penalty and an early stop are rival cures, so choosing one turns the other off.
    if (target === penalty) iteration.value = 0;
    if (target === iteration) penalty.value = 0;
    show();
  });
  show();
});
