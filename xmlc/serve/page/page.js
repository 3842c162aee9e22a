// Texts and names enter the page only as text nodes, never as markup.
const $ = (id) => document.getElementById(id);
const SHOWN = 10; // labels, or more if it takes more to show three below the threshold
const MARKED = 12; // words
const MOST_MARKS = 2000;

let models = [];
let token = "";
const running = { labels: new AbortController(), why: new AbortController() };

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Give up the earlier requests of this kind, so that a late answer cannot replace a newer one. */
function restart(kind) {
  running[kind].abort();
  running[kind] = new AbortController();
  return running[kind].signal;
}

async function ask(path, body, signal) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, { headers, signal, ...sending }).catch(() => {
    throw new Error("The server cannot be reached. Is it still running?");
  });
  const content = await response.json().catch(() => null);
  signal?.throwIfAborted();
  if (response.ok && content) return content;
  if (response.status !== 401) throw new Error(content?.detail ?? `The server answered with status ${response.status}.`);
  $("unlock").hidden = false;
  $("token").focus();
  throw new Error(token ? "That token is not the server's." : "This server needs its token.");
}

function showError(message) {
  $("error").textContent = message;
  $("error").hidden = !message;
  if (message) $("error").scrollIntoView({ block: "nearest" });
}

function clearResults(status) {
  restart("labels");
  restart("why");
  $("labels").replaceChildren();
  $("results").ariaBusy = "false";
  $("why").hidden = true;
  $("status").textContent = status;
}

async function loadModels() {
  try {
    models = await ask("api/models");
  } catch (error) {
    clearResults("No model is available yet.");
    return showError(error.message);
  }
  showError("");
  $("unlock").hidden = true;
  $("model").replaceChildren(...models.map((model) => new Option(model.id, model.id)));
  $("model").selectedIndex = Math.max(0, models.findIndex((model) => model.input === "texts"));
  chooseModel();
  $("text").focus();
}

function chooseModel() {
  const model = models[$("model").selectedIndex];
  const written = new Date(model.modified).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const stale = model.error ? ` A newer file is not in use: ${model.error}` : "";
  $("about").textContent = `${model.labels.toLocaleString()} labels, saved ${written}.${stale}`;
  $("language").replaceChildren(...model.languages.map((code) => new Option(code, code, false, code === model.language)));
  $("languages").hidden = model.languages.length < 2;
  $("suggest").disabled = model.input !== "texts";
  clearResults(
    model.input === "texts"
      ? "Nothing yet. Paste a text, and ask for its labels."
      : "This model takes rows of numbers, not texts. Send them to the API.",
  );
}

async function suggest() {
  if ($("suggest").disabled) return;
  const question = {
    path: `api/models/${encodeURIComponent($("model").value)}`,
    text: $("text").value.toWellFormed(),
    language: $("language").value,
  };
  showError("");
  if (!question.text.trim()) return clearResults("The text is empty. Paste one first.");
  restart("why");
  const signal = restart("labels");
  $("results").ariaBusy = $("why").ariaBusy = "true";
  $("status").textContent = "Finding labels…";
  try {
    const batch = { texts: [question.text], language: question.language };
    let ranked, decided;
    do {
      [ranked, decided] = await Promise.all([
        ask(`${question.path}/suggest`, { ...batch, limit: 100 }, signal),
        ask(`${question.path}/predict`, batch, signal),
      ]);
    } while (ranked.modified !== decided.modified); // the model was replaced in between
    showLabels(question, ranked.results[0], decided.results[0], decided.threshold);
  } catch (error) {
    if (signal.aborted) return;
    clearResults("No answer.");
    showError(error.message);
  }
}

function showLabels(question, ranked, accepted, threshold) {
  if (!ranked.length) return clearResults("No labels: the model knows none of these words.");
  const chosen = new Set(accepted.map((found) => found.label));
  const rejected = ranked.filter((found) => !chosen.has(found.label)).slice(0, Math.max(3, SHOWN - chosen.size));
  const line = threshold === null ? "the model's threshold for this text" : `threshold ${threshold.toFixed(3)}`;
  $("labels").replaceChildren(
    ...accepted.map((found) => labelItem(question, found, "accepted")),
    element("li", "threshold", line),
    ...rejected.map((found) => labelItem(question, found, "")),
  );
  $("results").ariaBusy = "false";
  $("status").textContent = `${accepted.length || "None"} above the threshold. Choose a label to see its words.`;
  $("labels").querySelector("button").click();
}

function labelItem(question, found, className) {
  const bar = element("span", "bar");
  bar.style.setProperty("--score", `${100 * found.score}%`);
  const code = [found.name === null ? null : found.label, found.notation].filter((part) => part !== null).join(" · ");
  const button = element(
    "button",
    className,
    element("bdi", "name", found.name ?? found.label),
    element("span", "score", found.score < 0.0005 ? "< 0.001" : found.score.toFixed(3)),
    element("bdi", "code", code),
    bar,
  );
  button.addEventListener("click", (event) => {
    for (const other of $("labels").querySelectorAll("button")) other.ariaPressed = other === button;
    explain(question, found).then(() => event.detail && $("why").scrollIntoView({ block: "nearest" }));
  });
  return element("li", "", button);
}

async function explain({ path, text, language }, found) {
  const signal = restart("why");
  $("why").hidden = false;
  $("why").ariaBusy = "true";
  $("why-title").replaceChildren("Why ", element("bdi", "", found.name ?? found.label), "?");
  $("words").textContent = "Finding the words…";
  try {
    showWords(text, await ask(`${path}/explain`, { text, language, label: found.label }, signal));
  } catch (error) {
    if (signal.aborted) return;
    $("words").textContent = error.message;
    $("marked").replaceChildren();
  }
  $("why").ariaBusy = "false";
}

function showWords(text, reasons) {
  // A word's weight is shared among its places, or frequent little words would outshine the rest.
  const each = reasons.words.map((word) => ({ ...word, weight: word.weight / word.places.length }));
  const strongest = each.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight)).slice(0, MARKED);
  const scale = Math.abs(strongest[0]?.weight);
  const words = strongest.filter(({ weight }) => Math.abs(weight) > scale / 10);
  const summary = [];
  for (const [side, sign] of [["for", 1], ["against", -1]]) {
    const listed = words.filter(({ weight }) => weight * sign > 0).slice(0, 5).map(({ word }) => word);
    if (listed.length) summary.push(element("mark", side, sign > 0 ? "For" : "Against"), `: ${listed.join(", ")}. `);
  }
  if (reasons.phrase) summary.push(element("mark", "phrase", "Like its name"), `: ${reasons.phrase.words}.`);
  $("words").replaceChildren(...(summary.length ? summary : ["No word of the text counts for or against this label."]));

  const characters = Array.from(text); // places count code points
  const found = [...(reasons.phrase ? [reasons.phrase] : []), ...words]; // where they overlap, the phrase wins
  const marks = found.flatMap(({ weight, places }) => places.map(([start, end]) => ({ start, end, weight })));
  const parts = [];
  let done = 0;
  for (const { start, end, weight } of marks.sort((a, b) => a.start - b.start).slice(0, MOST_MARKS)) {
    if (start < done) continue;
    const side = weight === undefined ? "phrase" : weight > 0 ? "for" : "against";
    const mark = element("mark", side, characters.slice(start, end).join(""));
    if (side === "for") mark.style.setProperty("--strength", `${15 + (50 * weight) / scale}%`);
    parts.push(characters.slice(done, start).join(""), mark);
    done = end;
  }
  $("marked").replaceChildren(...parts, characters.slice(done).join(""));
}

$("ask").addEventListener("submit", (event) => {
  event.preventDefault();
  suggest();
});
$("unlock").addEventListener("submit", (event) => {
  event.preventDefault();
  token = $("token").value;
  loadModels();
});
$("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) suggest();
});
$("model").addEventListener("change", chooseModel);
$("language").addEventListener("change", () => $("labels").childElementCount && suggest());
loadModels();
