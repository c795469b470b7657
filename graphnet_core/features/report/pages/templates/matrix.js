// The table of samples by compilers. `compilers` and `rows` come from matrix.py.
const PAGE = 50;
const FIELDS = ["colour", "rank", "status", "eager", "compiled", "speedup", "margin", "error", "coverage", "compile", "messages", "command", "code"];
const samples = rows.map(([name, cells]) => ({
  name,
  cells: cells.map(cell => cell && Object.fromEntries(FIELDS.map((field, n) => [field, cell[n]]))),
}));
const byId = id => document.getElementById(id);
const table = byId("samples");
let start = 0;

function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);  // strings become text, never markup
  return element;
}

function summaryCell(cell, column) {
  const element = make("td");
  element.dataset.compiler = compilers[column];
  if (!cell) return element;
  element.className = cell.colour;
  const timed = cell.status === "ok" && cell.rank !== null;
  element.append(make("b", timed ? cell.speedup : cell.status));
  if (timed && cell.margin !== "-") element.append(" ", cell.margin);
  if (timed) element.append(make("small", cell.compiled));
  if (timed && cell.coverage === "unverified") element.append(make("small", "unverified"));
  if (timed && cell.messages.length) element.append(make("small", "with a warning"));
  return element;
}

function detailRow(sample) {
  const box = make("td");
  box.colSpan = compilers.length + 1;
  sample.cells.forEach((cell, column) => {
    if (!cell) return;
    const known = ["eager", "compiled", "error", "coverage", "compile"].filter(field => cell[field] !== "-");
    const figures = [cell.status, ...known.map(field => `${field} ${cell[field]}`)].join(", ");
    box.append(make("div", make("b", compilers[column]), `: ${figures}`));
    box.append(...[...cell.messages, cell.command].filter(Boolean).map(text => make("pre", text)));
    const links = cell.code.flatMap(([text, href]) => [" ", Object.assign(make("a", text), {href})]);
    if (links.length) box.append(make("p", "Generated code:", ...links));
  });
  return Object.assign(make("tr", box), {className: "detail"});
}

function sampleRow(sample) {
  const button = make("button", sample.name);
  const header = Object.assign(make("th", button), {scope: "row"});
  const row = make("tr", header, ...sample.cells.map(summaryCell));
  button.setAttribute("aria-expanded", "false");
  button.onclick = () => {
    const wasOpen = button.getAttribute("aria-expanded") === "true";
    button.setAttribute("aria-expanded", String(!wasOpen));
    if (wasOpen) row.nextSibling.remove(); else row.after(detailRow(sample));
  };
  return row;
}

function showFrom(first) {
  start = first;
  const words = byId("search").value.toLowerCase(), status = byId("status").value;
  const mentions = text => text.toLowerCase().includes(words);
  const kept = samples.filter(({name, cells}) => (!status || cells.some(cell => cell?.status === status))
    && (mentions(name) || cells.some(cell => cell?.messages.some(mentions))));
  table.tBodies[0].replaceChildren(...kept.slice(start, start + PAGE).map(sampleRow));
  byId("shown").textContent = kept.length ? `${start + 1}–${Math.min(start + PAGE, kept.length)} of ${kept.length}` : "No sample matches";
  // A disabled button would lose the keyboard's focus.
  byId("previous").setAttribute("aria-disabled", start === 0);
  byId("next").setAttribute("aria-disabled", start + PAGE >= kept.length);
}

function sortingHeader(title, keyOf) {
  const header = Object.assign(make("th", make("button", title)), {scope: "col"});
  header.firstChild.onclick = () => {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of header.parentNode.cells) other.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    samples.sort((one, other) => {
      const a = keyOf(one), b = keyOf(other);
      return (a === null) - (b === null) || sign * ((a > b) - (a < b));  // unknown values come last either way
    });
    showFrom(0);
  };
  return header;
}

table.tHead.rows[0].append(
  sortingHeader("sample", sample => sample.name),
  ...compilers.map((name, column) => sortingHeader(name, sample => sample.cells[column]?.rank ?? null)),
);
for (const status of new Set(samples.flatMap(({cells}) => cells.filter(Boolean).map(cell => cell.status))))
  byId("status").append(new Option(status, status));
for (const id of ["search", "status"]) byId(id).oninput = () => showFrom(0);
for (const [id, step] of [["previous", -PAGE], ["next", PAGE]])
  byId(id).onclick = () => byId(id).getAttribute("aria-disabled") === "true" || showFrom(start + step);
showFrom(0);
