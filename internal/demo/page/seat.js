import { $ } from "./dom.js";

// Who the visitor is playing, and the ID of the channel that they have open. Each tab has its own.
export const seat = { member: sessionStorage.member ?? "alice", channel: "" };

export const url = (path) => `${path}?${new URLSearchParams(seat)}`;

export function complain(text) {
  $("problem").textContent = text;
}

export const stopped = "The demo has stopped. Run tictactoe demo again, and open the address that it prints.";

// post resolves to the response, or to null once it has shown what went wrong.
export async function post(path, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value) body.set(name, value);
  }
  const response = await fetch(url(path), { method: "POST", body }).catch(() => null);
  if (response?.ok) return response;
  complain(response ? await response.text() : stopped);
  return null;
}

// act is a post that the visitor asked for, which replaces their last problem.
export function act(path, fields) {
  complain("");
  return post(path, fields);
}
