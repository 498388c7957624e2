// The server streams the whole screen for the current seat; this draws it.
import { send } from "./composer.js";
import { $, avatar, classes, el } from "./dom.js";
import { drawMessage } from "./message.js";
import { complain, post, seat, stopped, url } from "./seat.js";

let stream;
let jumpTo; // the ID of a message to scroll to, once it is drawn
const read = {}; // each channel as each member last saw it

function sit(change) {
  Object.assign(seat, change);
  complain("");
  stream?.close();
  stream = new EventSource(url("/screen"));
  stream.onopen = () => $("problem").textContent === stopped && complain("");
  stream.onmessage = (event) => draw(JSON.parse(event.data));
  stream.onerror = () => complain(stopped);
}

function scrollToNewest() {
  $("scroller").scrollTop = 0; // the log is laid out from the bottom up
}

function followLink() {
  const [channel, message] = location.hash.slice(1).split("/");
  jumpTo = message;
  history.replaceState(null, "", `#${channel}`); // so that the same link works twice
  scrollToNewest();
  sit({ channel });
}

function draw(screen) {
  const open = screen.Channels.find((channel) => channel.ID === screen.Channel);
  read[seat.member + open.ID] = open;
  $("welcome").hidden = open !== screen.Channels[0];

  const threadsUnder = (parent) => screen.Channels.filter((channel) => channel.Parent === parent.ID);
  const channels = screen.Channels.filter((channel) => !channel.Parent).flatMap((parent) => [parent, ...threadsUnder(parent)]);
  update($("channels"), channels.map((channel) => drawChannel(channel, channel === open)));
  update($("members"), screen.Members.map(drawMember));
  drawMessages(screen);
  drawLanguages($("languages").elements.own, screen.Languages, screen.OwnLanguage);
  drawLanguages($("languages").elements.server, screen.Languages, screen.ServerLanguage);
}

function drawMessages(screen) {
  const messages = screen.Messages ?? [];
  const ownNews = messages.some((message) => !$(`m${message.ID}`) && [message.Author, message.Caller].includes(seat.member));
  update($("messages"), messages.map((message) => drawMessage(message, screen)));
  if (ownNews) scrollToNewest();

  const target = jumpTo && $(`m${jumpTo}`);
  target?.scrollIntoView({ block: "center" });
  target?.animate({ backgroundColor: ["var(--wash)", "transparent"] }, 1500);
  jumpTo = null;
}

// update leaves alone the children that have not changed, so that focus,
// selections and loaded pictures survive a redraw.
function update(parent, children) {
  const kept = children.map((child) => {
    const old = parent.children.namedItem(child.id);
    return old?.isEqualNode(child) ? old : child;
  });
  for (const old of [...parent.children]) {
    if (!kept.includes(old)) old.remove();
  }
  kept.forEach((child, i) => parent.children[i] === child || parent.insertBefore(child, parent.children[i] ?? null));
}

function drawChannel(channel, isOpen) {
  const seen = read[seat.member + channel.ID] ?? { Messages: 0, Pings: 0 };
  const className = classes({ thread: channel.Parent, dm: channel.DM, unread: channel.Messages > seen.Messages });
  return el("a", { id: `c${channel.ID}`, href: `#${channel.ID}`, className, ariaCurrent: String(isOpen) },
    el("span", {}, channel.DM ? "the bot" : channel.Name),
    channel.Pings > seen.Pings && el("b", { title: "Mentions" }, String(channel.Pings - seen.Pings)));
}

function drawMember({ Name: member, Organizer: organizer }) {
  return el("button", { id: `as-${member}`, ariaPressed: String(member === seat.member), onclick: () => sit({ member }) },
    avatar(member), member, organizer && el("span", { className: "tag" }, "organizer"));
}

function drawLanguages(select, languages, chosen) {
  const name = (language) => new Intl.DisplayNames(language, { type: "language" }).of(language);
  update(select, languages.map((value) => el("option", { id: `${select.name}-${value}`, value }, name(value))));
  select.value = chosen;
}

$("languages").onchange = () => post("/language", Object.fromEntries(new FormData($("languages"))));

for (const suggestion of $("suggestions").children) {
  suggestion.onclick = () => {
    sit({ member: suggestion.dataset.member });
    send(suggestion.querySelector("code").textContent);
  };
}

addEventListener("hashchange", followLink);
followLink();
