// Hands report.qmd from Quarto to the installed labreport package, which does all the work.

let quarto, project, slip;

function* commands(folder) {
  const module = ["-P", "-m", "labreport"];
  if (Deno.env.get("LABREPORT_PYTHON")) yield [Deno.env.get("LABREPORT_PYTHON"), ...module];
  yield [`${folder}/.venv/bin/labreport`];
  yield [`${folder}/.venv/Scripts/labreport.exe`];
  yield ["labreport"];
  try {
    yield [Deno.readTextFileSync(`${folder}/.labreport/python`), ...module]; // left by init
  } catch {
    return;
  }
}

function fail(message) {
  const error = new Error(message);
  error.stack = ""; // or Quarto would print one under the message
  throw error;
}

// Under `labreport render` the package is already at work. It signals when the text is written, and
// again when the figures are.
async function signal() {
  if (!(await Deno.stdin.read(new Uint8Array(1)))) fail("labreport stopped early.");
}

async function wait(file, request) {
  const variables = Object.entries(Deno.env.toObject()).filter(([name]) => name.startsWith("QUARTO_"));
  console.log(`labreport asks ${JSON.stringify({ ...request, environment: Object.fromEntries(variables) })}`);
  await signal();
  const answer = JSON.parse(Deno.readTextFileSync(file));
  return { ...answer, result: { ...answer.result, postProcess: true } };
}

async function ask(folder, request) {
  if (Deno.env.get("LABREPORT_ANSWER")) return wait(Deno.env.get("LABREPORT_ANSWER"), request);
  for (const [program, ...args] of commands(folder)) {
    let child;
    try {
      child = new Deno.Command(program, { args: [...args, "engine"], stdin: "piped", stdout: "piped" }).spawn();
    } catch {
      continue;
    }
    await new Blob([JSON.stringify(request)]).stream().pipeTo(child.stdin);
    const { success, stdout } = await child.output();
    return success ? JSON.parse(new TextDecoder().decode(stdout)) : fail("labreport stopped early.");
  }
  fail("The labreport command was not found. Install it, or set LABREPORT_PYTHON to its Python.");
}

// A byte-order mark would hide the front matter from Quarto, whose schema also refuses `margin: 2cm`.
function read(file) {
  const text = Deno.readTextFileSync(file).replace(/^\uFEFF|^ *(margin|fontsize): *\d.*/gm, "");
  try {
    quarto.markdownRegex.extractYaml(text);
    slip = undefined;
  } catch (error) {
    slip = error.message.split("\n")[0]; // Python will say it better
  }
  return quarto.mappedString.fromString(slip ? "---\nengine: labreport\n---\n" : text, file);
}

// Adds a finished report's checksum to the package's record, which tells later if it was edited.
async function postRender({ file }) {
  const output = `${project}/_output`;
  try {
    const digest = await crypto.subtle.digest("SHA-256", Deno.readFileSync(`${output}/${file}`));
    const record = JSON.parse(Deno.readTextFileSync(`${output}/.record.json`));
    record.files[file] = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
    Deno.writeTextFileSync(`${output}/.record.json`, JSON.stringify(record));
  } catch {
    return; // it was written elsewhere, or `labreport render` records it
  }
}

async function execute({ target, format, cwd }) {
  project = cwd;
  const answer = await ask(cwd, {
    source: quarto.path.absolute(target.source),
    to: format.pandoc.to,
    lang: format.metadata.lang ?? "en",
    args: Deno.args,
    cwd: Deno.cwd(),
    arch: Deno.build.arch,
  });
  if (answer.error || slip) fail(answer.error ?? `report.qmd: ${slip}. Correct that line.`);
  for (const [name, value] of Object.entries(answer.environment)) Deno.env.set(name, value);
  return { engine: "labreport", supporting: [], filters: [], ...answer.result };
}

export default {
  name: "labreport",
  defaultExt: ".qmd",
  canFreeze: false,
  generatesFigures: false,
  init: (api) => { quarto = api; },
  defaultYaml: () => [],
  defaultContent: () => [],
  validExtensions: () => [],
  claimsFile: (file) => /(^|[\\/])report\.qmd$/.test(file),
  claimsLanguage: () => false,
  launch: () => ({
    name: "labreport",
    canFreeze: false,
    execute,
    postRender,
    markdownForFile: async (file) => read(file),
    partitionedMarkdown: async (file) => quarto.markdownRegex.partition(read(file).value),
    target: async (file, _quiet, markdown = read(file)) => {
      // Python reads the file itself. Quarto gets only the front matter, less the settings,
      // which Pandoc would take for Markdown.
      const { params: _params, ...metadata } = quarto.markdownRegex.extractYaml(markdown.value);
      const end = markdown.value.match(/^[^]*?---[^]*?\n(---|\.\.\.)[ \t]*(\r?\n|$)/)?.[0].length;
      const header = quarto.mappedString.fromString(markdown.value.slice(0, end), file);
      return { source: file, input: file, markdown: header, metadata };
    },
    dependencies: async () => ({ includes: {} }),
    postprocess: signal,
  }),
};
