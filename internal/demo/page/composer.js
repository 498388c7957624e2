// The box that members type in, with its hints and its attachment.
import { $, el } from "./dom.js";
import { act, post } from "./seat.js";

const line = $("line");
let completions = [];
let selected = -1;

export async function send(text) {
  const file = $("file").files[0];
  line.value = "";
  showHints(null);
  if (await act("/send", { line: text, file })) detach();
  else if (line.value === "") line.value = text;
}

function type(text) {
  line.value = text;
  line.focus();
  refreshHints();
}

async function refreshHints() {
  const asked = line.value;
  selected = -1;
  const fileAwaitsCommand = asked.trim() === "" && $("file").value;
  if (!asked.startsWith("/") && !fileAwaitsCommand) return showHints(null);
  const hints = await (await post("/hints", { line: asked }))?.json();
  if (line.value === asked && document.activeElement === line) showHints(hints);
}

function showHints(hints) {
  completions = hints?.Completions ?? [];
  $("hints").hidden = !hints;
  $("usage").textContent = hints?.Usage ?? "";
  $("help").textContent = hints?.Help || "Tab completes, Enter sends.";
  drawCompletions();
}

function drawCompletions() {
  $("completions").replaceChildren(...completions.map((completion, i) =>
    el("li", { role: "option", ariaSelected: String(i === selected), onclick: () => type(completion.Line) },
      el("strong", {}, completion.Label), completion.Detail && el("span", {}, completion.Detail))));
  $("completions").children[selected]?.scrollIntoView({ block: "nearest" });
}

function detach() {
  $("file").value = "";
  $("attach").textContent = "+";
  $("attach").ariaLabel = "Attach a file";
  refreshHints();
}

line.oninput = line.onfocus = refreshHints;
line.onblur = () => showHints(null);
$("hints").onmousedown = (event) => event.preventDefault(); // keeps the focus in the box

// A phone's keyboard has no Shift+Enter. A command is always one line.
function enterBreaksLine() {
  const text = line.value.trim();
  return matchMedia("(pointer: coarse)").matches && text !== "" && !text.startsWith("/");
}

$("newline").onmousedown = (event) => event.preventDefault(); // keeps a phone's keyboard open
$("newline").onclick = () => {
  line.setRangeText("\n", line.selectionStart, line.selectionEnd, "end");
  line.focus();
};

line.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: selected < 0 ? 0 : -1 }[event.key];
  if (event.isComposing || event.shiftKey) return;
  if (step !== undefined && completions.length > 0) {
    selected = (selected + step + completions.length) % completions.length;
    drawCompletions();
  } else if ((event.key === "Tab" && completions.length > 0) || (event.key === "Enter" && selected >= 0)) {
    type(completions[Math.max(selected, 0)].Line);
  } else if (event.key === "Enter" && !enterBreaksLine()) {
    $("composer").requestSubmit();
  } else if (event.key === "Escape") {
    selected = -1;
    showHints(null);
  } else {
    return;
  }
  event.preventDefault();
};

$("composer").onsubmit = (event) => {
  event.preventDefault();
  const sendsFileAlone = event.submitter === $("send") && $("file").value;
  if (line.value.trim() !== "" || sendsFileAlone) send(line.value);
  else if (completions.length > 0) type(completions[0].Line);
};

$("attach").onclick = () => ($("file").value ? detach() : $("file").click());
$("file").onchange = () => {
  const [file] = $("file").files;
  if (!file) return detach();
  $("attach").textContent = `× ${file.name}`;
  $("attach").ariaLabel = `Remove ${file.name}`;
  line.focus();
  refreshHints();
};
