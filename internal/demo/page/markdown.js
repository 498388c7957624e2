// The part of Discord's markdown that the bot writes. `names` maps IDs to the
// names of members, roles and channels.
import { el } from "./dom.js";

const blockRules = [
  [/```(?:\w*\n)?([^]*?)\n?```\n?/y, ([, code]) => el("pre", {}, code)],
  [/(#{1,3}) (.+)\n?/y, ([, level, text], names) => el(`h${level.length + 2}`, {}, inline(text, names))],
  [/-# (.+)\n?/y, ([, text], names) => el("p", { className: "subtext" }, inline(text, names))],
  [/(?:> .*\n?)+/y, ([lines], names) => el("blockquote", {}, markdown(lines.replace(/^> /gm, ""), names))],
  [/(?:[-*] .+\n?)+/y, ([lines], names) =>
    el("ul", {}, lines.trim().split("\n").map((line) => el("li", {}, inline(line.slice(2), names))))],
  [/\n/y, () => el("p", { className: "gap" })],
  [/((?:\\.|[^\n])+?)(?:\n|$|(?=```))/y, ([, text], names) => el("p", {}, inline(text, names))],
];

const styled = (tag) => ([, text], names) => el(tag, {}, inline(text, names));

const inlineRules = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(``?)(.+?)\1/y, ([, , code]) => el("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, styled("strong")],
  [/__((?:\\.|[^\\])+?)__/y, styled("u")],
  [/~~((?:\\.|[^\\])+?)~~/y, styled("s")],
  [/\*(?!\s)((?:\\.|[^\\])+?)\*/y, styled("em")],
  [/\b_((?:\\.|[^\\])+?)_\b/y, styled("em")],
  [/<@[!&]?(\d+)>/y, ([, id], names) => el("span", { className: "mention" }, `@${names[id] ?? "unknown"}`)],
  [/<#(\d+)>/y, ([, id], names) => el("a", { className: "mention", href: `#${id}` }, `#${names[id] ?? "unknown"}`)],
  [/<(\/[^:<>]+):\d+>/y, ([, command]) => el("span", { className: "mention" }, command)],
  [/<t:(-?\d{1,12})(?::(\w))?>/y, ([, seconds, style]) => timestamp(new Date(seconds * 1000), style)],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y, ([, text, address], names) => link(address, inline(text, names))],
  [/https?:\/\/[^\s<]*[^\s<.,:;)]/y, ([address], names) => {
    const [, channel, message] = address.match(discordLink) ?? [];
    return link(address, names[channel] ? `#${names[channel]}${message ? " › message" : ""}` : address);
  }],
  [/[^]/uy, ([character]) => character],
];

// parse applies, again and again, the first rule that matches where the last one ended.
function parse(rules, text, names) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      const node = build(match, names);
      // Joined text keeps emoji of several code points whole.
      if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes.push(nodes.pop() + node);
      else nodes.push(node);
      break;
    }
  }
  return nodes;
}

export const markdown = (text, names) => parse(blockRules, text ?? "", names);
export const inline = (text, names) => parse(inlineRules, text, names);

const discordLink = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(\/\d+)?$/;

// A link to a channel or message stays within the page, as #CHANNEL/MESSAGE.
export function link(address, label) {
  const [local, channel, message = ""] = address.match(discordLink) ?? [];
  if (local) return el("a", { href: `#${channel}${message}` }, label);
  return el("a", /^https?:/.test(address) ? { href: address, target: "_blank", rel: "noreferrer" } : {}, label);
}

const day = { dateStyle: "long" };
const hour = { timeStyle: "short" };
const dateFormats = { t: hour, T: { timeStyle: "medium" }, d: { dateStyle: "short" }, D: day };

function timestamp(date, style) {
  const properties = { dateTime: date.toISOString(), title: date.toLocaleString() };
  if (style === "R") return el("time", { ...properties, className: "relative" }, relative(date));
  return el("time", properties, date.toLocaleString([], dateFormats[style] ?? { ...day, ...hour }));
}

const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

setInterval(() => {
  for (const time of document.querySelectorAll("time.relative")) {
    const text = relative(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}, 1000);
