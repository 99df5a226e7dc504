// What the page shows. Text is only ever appended as text; `rich` takes HTML that mark has cleaned.

const students = new Map(data.students.map((student) => [student.key, student]));
const namesAreHidden = () => document.getElementById("hide").checked;
const say = (name, ...values) => words[name].replaceAll("{}", () => values.shift());

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), className ? { className } : {});
  made.append(...children.filter(Boolean));
  return made;
}

function rich(className, html) {
  const lazy = html.replaceAll("<img ", '<img loading="lazy" ');
  return Object.assign(element("div", `rich ${className}`), { innerHTML: lazy });
}

function inOrder(list) {
  return namesAreHidden() ? list.toSorted((a, b) => a.alias.localeCompare(b.alias)) : list;
}

function nameOf(student) {
  if (namesAreHidden()) return say("student", student.alias);
  return `${student.id} ${student.name}`.trim() || student.files[0];
}

// A flag's details may name a file or a classmate.
function flagsOf(student) {
  const worded = student.flags.map(([kind, detail]) =>
    (detail && !namesAreHidden() ? say("flag", data.kinds[kind], detail) : data.kinds[kind]));
  return element("ul", "flags", ...worded.map((text) => element("li", "", text)));
}

function pdfLink(handin) {
  const link = { href: handin?.pdf, target: "_blank", rel: "noopener" };
  return handin?.pdf && Object.assign(element("a", "", "PDF"), link);
}

function field(student, column, label, points) {
  const { value, overruled } = cell(student.key, column);
  const isMark = sheet.scored.includes(column);
  const input = Object.assign(element("input", isMark ? "mark" : "comment"), { value });
  Object.assign(input.dataset, { student: student.key, column, points: points ?? "" });
  input.setAttribute(...(isMark ? ["inputmode", "decimal"] : ["list", "comments"]));
  input.autocomplete = "off";
  showValidity(input);
  return element("label", isMark ? "" : "wide", element("span", "", label), input,
    points != null && element("span", "", say("out of", points)),
    overruled && element("span", "note", say("conflict", overruled)));
}

function showValidity(input) {
  const mark = asNumber(input.value), most = input.dataset.points || Infinity;
  const isOdd = input.value.trim() && (mark === null || mark < 0 || mark > Number(most));
  if (input.matches(".mark")) input.setAttribute("aria-invalid", Boolean(isOdd));
}

function card(student, fields, work, aside) {
  const heading = element("h2", "", nameOf(student), pdfLink(student.handins[0]));
  const own = element("div", "work", heading, flagsOf(student), ...work);
  return element("article", "", element("div", "own", element("div", "fields", ...fields), own),
    aside && element("aside", "", ...aside));
}

function answerOf(handin, number) {
  const reply = handin.replies[number];
  if (!reply?.html) return [element("p", "note", words["no answer"])];
  return [rich("answer", reply.html), !reply.woven && element("p", "note", words.unwoven)];
}

function questionCard(student, { number, points }) {
  const [handin, ...others] = student.handins;
  const posed = handin?.posed[number], column = `Q${number}`;
  const fields = [field(student, column, words.mark, points),
    field(student, `${column} comment`, words.comment)];
  if (!handin) return card(student, fields, []);
  const differing = others.filter((o) => o.replies[number]?.html !== handin.replies[number]?.html);
  const work = [
    posed ? rich("question", posed.question) : element("p", "note", words["not asked"]),
    ...answerOf(handin, number),
    ...differing.flatMap((other) =>
      [element("h3", "", words.other, pdfLink(other)), ...answerOf(other, number)]),
    posed?.key && element("div", "key", element("h3", "", words.key), rich("", posed.key)),
  ];
  const aside = posed && [
    handin.changed && element("p", "note", words["as set"]),
    ...posed.exhibits.map((html) => rich("exhibit", html)),
    Object.assign(element("details", "", element("summary", "", words.context),
      rich("", posed.context)), { open: !posed.exhibits.length }),
  ];
  return card(student, fields, work, aside);
}

// A student who sent only a PDF can still be marked.
const markable = () => inOrder(data.students.filter((s) => s.handins.length || (s.id && s.files.length)));

function questionView(question) {
  const note = !data.hasKey && element("p", "note", words["no key"]);
  return [note, ...markable().map((student) => questionCard(student, question))];
}

function solversView() {
  return markable().map((student) => {
    const solvers = student.handins[0]?.solvers ?? {};
    const fields = Object.entries(data.solvers).map(([name, most]) => field(student, name, name, most));
    const listings = Object.entries(solvers).map(([name, { right, said, code }]) =>
      Object.assign(element("details", right ? "" : "failed",
        element("summary", "", say("flag", name, said)), code && element("pre", "", code)), { open: !right }));
    return card(student, fields, listings);
  });
}

function classView() {
  const row = (tag, cells) => element("tr", "", ...cells.map((each) => element(tag, "", each)));
  const header = row("th", ["", words.flags, ...sheet.scored, words.total, "", words.files]);
  const rows = inOrder(data.students).map((student) => row("td", [
    nameOf(student), flagsOf(student), ...sheet.scored.map((name) => cell(student.key, name).value),
    total(student.key), pdfLink(student.handins[0]), namesAreHidden() ? "" : student.files.join("\n"),
  ]));
  return [element("table", "class", header, ...rows)];
}

function alikeView() {
  const side = (kind) => ([key, parts]) => {
    const student = students.get(key);
    const texts = parts.map((part, k) => (k % 2 ? element("mark", "", part) : part));
    return element("div", "", element("h3", "", student ? nameOf(student) : key, pdfLink(student?.handins[0])),
      element(kind.endsWith("solver") ? "pre" : "p", "evidence", ...texts));
  };
  const pairs = data.alike.map(({ kind, subject, sides, amount, norm }) => element("section", "",
    element("h2", "", `${subject} · ${data.kinds[kind]}`),
    element("p", "note", say(kind, Math.round(amount), Math.round(norm))),
    element("div", "pair", ...sides.map(side(kind)))));
  return [element("p", "", words[pairs.length ? "evidence" : "nothing alike"]), ...pairs];
}

const views = [
  ...data.questions.map((question) => ({
    name: `Q${question.number}`,
    label: data.questions.length > 5 ? String(question.number) : say("question", question.number),
    show: () => questionView(question),
  })),
  ...Object.keys(data.solvers).slice(0, 1).map(() => ({ name: "solvers", label: words.solvers, show: solversView })),
  { name: "class", label: `${words.class} (${data.students.filter((s) => s.flags.length).length} ⚑)`, show: classView },
  { name: "alike", label: `${words.alike} (${data.alike.length})`, show: alikeView },
];
