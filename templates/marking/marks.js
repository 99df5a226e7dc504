"use strict";
// The marks: those that marks.csv had when the page was made, and those typed here since.

const data = JSON.parse(document.getElementById("data").textContent);
const { words, sheet } = data;
const written = new Map(sheet.rows);

// Each cell has an entry of its own, so that two open tabs do not undo each other's marks.
const storage = {
  works: true,
  unsaved: new Map(),
  get(name) {
    try {
      return this.unsaved.get(name) ?? JSON.parse(localStorage.getItem(this.key(name)));
    } catch {
      this.works = false;
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(this.key(name), JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.works = false;
      this.unsaved.set(name, value);
    }
  },
  key: (name) => `labreport ${sheet.store} ${name}`,
};

// An entry has the value typed here, and the values that the file may hold without being newer:
// the one that was typed over, and each that was exported.
function cell(student, column) {
  const inFile = written.get(student)[column] ?? "";
  const entry = storage.get(`${student} ${column}`);
  if (!entry) return { value: inFile, older: [inFile], exported: true };
  const isAutomatic = sheet.automatic[student]?.[column] === inFile && !entry.synced;
  if (inFile === entry.value) return { value: inFile, older: [inFile], exported: true };
  const exported = entry.older.at(-1) === entry.value;
  if (!inFile || isAutomatic || entry.older.includes(inFile)) return { ...entry, exported };
  return { value: inFile, older: [inFile], exported: true, overruled: exported ? "" : entry.value };
}

function setCell(student, column, value) {
  storage.set(`${student} ${column}`, { value, older: cell(student, column).older });
}

const typedColumns = sheet.scored.flatMap((name) => [name, `${name} comment`])
  .filter((name) => sheet.columns.includes(name));

function eachEntry(visit) {
  for (const student of written.keys()) {
    for (const column of typedColumns) {
      const name = `${student} ${column}`;
      if (storage.get(name)) visit(name, cell(student, column), written.get(student)[column]);
    }
  }
}

// Once the file has caught up with an entry, any later change to the file is the newer.
eachEntry((name, { value, overruled }, inFile) => {
  if (value === inFile && !overruled) storage.set(name, { value, older: [value], synced: true });
});

function unexported() {
  let count = 0;
  eachEntry((_, { exported }) => { count += !exported; });
  return count;
}

function asNumber(mark) {
  const text = mark.normalize("NFKC").trim().replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : null;
}

function total(student) {
  const marks = sheet.scored.map((name) => asNumber(cell(student, name).value));
  if (marks.every((mark) => mark === null)) return "";
  return String(Number(marks.reduce((sum, mark) => sum + mark, 0).toFixed(6)));
}

// As spreadsheet_csv in the package: a spreadsheet runs no cell as a formula.
function csvCell(text) {
  const isFormula = /^\s*[=+\-@]|^[\t\r]/.test(text) && !/^-\d+(\.\d+)?(e[-+]?\d+)?$/.test(text);
  const safe = isFormula ? `'${text}` : text;
  return /[",\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function exportMarks() {
  const rows = [...written.keys()].map((student) =>
    sheet.columns.map((name) => (name === "total" ? total(student) : cell(student, name).value)));
  const text = [sheet.columns, ...rows].map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  link.download = "marks.csv";
  link.click();
  eachEntry((name, { value, older, exported }) => {
    if (!exported) storage.set(name, { value, older: [...older, value] });
  });
}
