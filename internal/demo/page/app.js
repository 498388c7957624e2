// The server streams the whole screen for the current seat; this draws it.
import { send } from "./composer.js";
import { $, avatar, classes, el } from "./dom.js";
import { link } from "./markdown.js";
import { drawMessage } from "./message.js";
import { atNewest, loadPictures, reveal, scrollToNewest, update } from "./redraw.js";
import { complain, post, seat, stopped, url } from "./seat.js";

let socket;
let newest; // the last screen received
let drawn; // the last screen drawn
let jumpTo; // the ID of a message to scroll to, once it is drawn
const read = {}; // each channel as each member last saw it

function sit(change) {
  Object.assign(seat, change);
  sessionStorage.member = seat.member;
  complain("");
  connect();
}

function connect() {
  socket?.close();
  const own = (socket = new WebSocket(`ws://${location.host}${url("/screen")}`));
  own.onopen = () => $("problem").textContent === stopped && complain("");
  own.onmessage = async (event) => {
    const screen = (newest = JSON.parse(event.data));
    await loadPictures(screen.Messages ?? []);
    if (own === socket && screen === newest) draw(screen);
  };
  own.onclose = () => {
    if (own !== socket) return;
    complain(stopped);
    setTimeout(() => own === socket && connect(), 3000);
  };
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
  if (drawn?.Channel !== open.ID) $(`c${open.ID}`).scrollIntoView({ block: "nearest", inline: "nearest" });
  update($("members"), screen.Members.map(drawMember));
  $("events").hidden = !screen.Events;
  $("listings").replaceChildren(...(screen.Events ?? []).map(drawListing));
  drawMessages(screen);
  drawLanguages($("languages").elements.own, screen.Languages, screen.OwnLanguage);
  drawLanguages($("languages").elements.server, screen.Languages, screen.ServerLanguage);
  drawn = screen;
}

function drawMessages(screen) {
  const messages = screen.Messages ?? [];
  const known = new Set(drawn?.Messages?.filter((message) => !message.Thinking).map((message) => message.ID));
  const sameSeat = drawn?.Member === screen.Member && drawn.Channel === screen.Channel;
  const news = sameSeat ? messages.filter((message) => !known.has(message.ID)) : [];
  const wanted = news.find((message) => [message.Author, message.Caller].includes(seat.member)) ?? (atNewest() && news[0]);
  update($("messages"), messages.map((message) => drawMessage(message, screen)));
  if (wanted) reveal($(`m${wanted.ID}`));

  const target = jumpTo && $(`m${jumpTo}`);
  target?.scrollIntoView({ block: "center" });
  target?.animate({ backgroundColor: ["var(--wash)", "transparent"] }, 1500);
  jumpTo = null;
}

function drawChannel(channel, isOpen) {
  const seen = read[seat.member + channel.ID] ?? { Messages: 0, Pings: 0 };
  const className = classes({ thread: channel.Parent, dm: channel.DM, unread: channel.Messages > seen.Messages });
  return el("a", { id: `c${channel.ID}`, href: `#${channel.ID}`, className, ariaCurrent: String(isOpen) },
    el("span", {}, channel.Name),
    channel.Pings > seen.Pings && el("b", { title: "Mentions" }, String(channel.Pings - seen.Pings)));
}

function drawListing({ Name: name, Location: address, Start: start, Active: active }) {
  const when = active ? "Happening now" : new Date(start).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return el("p", {}, link(address, name), ` · ${when}`);
}

function drawMember({ Name: member, Roles: roles }) {
  return el("button", { id: `as-${member}`, ariaPressed: String(member === seat.member), onclick: () => sit({ member }) },
    avatar(member), member, roles?.map((role) => el("span", { className: "tag" }, role)));
}

function drawLanguages(select, languages, chosen) {
  const name = (language) => new Intl.DisplayNames(language, { type: "language" }).of(language);
  update(select, languages.map((value) => el("option", { id: `${select.name}-${value}`, value }, name(value))));
  select.value = chosen;
}

$("languages").onchange = ({ target }) => post("/language", { [target.name]: target.value });

for (const suggestion of $("suggestions").children) {
  suggestion.onclick = () => {
    if (suggestion.dataset.member !== seat.member) sit({ member: suggestion.dataset.member });
    scrollToNewest();
    send(suggestion.querySelector("code").textContent);
  };
}

addEventListener("hashchange", followLink);
followLink();
