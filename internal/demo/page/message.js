import { avatar, classes, el } from "./dom.js";
import { inline, link, markdown } from "./markdown.js";
import { act } from "./seat.js";

export function drawMessage(message, { Names: names, MessageCommands: commands }) {
  const files = message.Files ?? [];
  const embeds = message.Embeds ?? [];
  const loose = files.filter((file) => !embeds.some((embed) => picturesOf(embed, files).includes(file)));
  const thread = names[message.ID]; // a thread has the ID of the message that it hangs from

  return el("article", { id: `m${message.ID}`, tabIndex: -1, className: classes({ private: message.Private, pinged: message.Pinged }) },
    message.FromBot ? el("img", { className: "avatar", src: "icon.svg", alt: "" }) : avatar(message.Author),
    el("div", { className: "body" },
      drawHeading(message, commands ?? []),
      drawText(message, names),
      embeds.map((embed) => drawEmbed(embed, files, names)),
      loose.map(drawFile),
      (message.Rows ?? []).map((row) =>
        el("div", { className: "row" }, row.components.map((part) => (part.options ? drawMenu : drawButton)(part, message)))),
      thread && el("a", { className: "card", href: `#${message.ID}` }, el("strong", {}, thread), "Open the thread"),
      message.Private && el("p", { className: "subtext" }, `Only ${message.Caller} can see this.`)));
}

function drawHeading(message, commands) {
  const sent = new Date(message.Sent).toLocaleTimeString([], { timeStyle: "short" });
  return el("header", {},
    el("strong", {}, message.Author),
    message.FromBot && el("span", { className: "tag" }, "bot"),
    el("span", { className: "subtext" }, sent, message.Command && ` · ${message.Caller} used ${message.Command}`),
    commands.map((command) =>
      el("button", { className: "command", onclick: () => act("/run", { message: message.ID, command }) }, command)));
}

function drawText(message, names) {
  if (message.Thinking) return el("p", { className: "subtext" }, "Thinking…");
  // A member's text is shown as typed, which is how the bot will read it.
  return el("div", { className: "text" }, message.FromBot ? markdown(message.Content, names) : el("p", {}, message.Content));
}

const picturesOf = (embed, files) =>
  files.filter((file) => [embed.image?.url, embed.thumbnail?.url].includes(`attachment://${file.Name}`));

function drawEmbed(embed, files, names) {
  const element = el("div", { className: "embed text" },
    embed.author && el("p", {}, el("strong", {}, embed.author.name)),
    embed.title && el("h5", {}, inline(embed.title, names)),
    markdown(embed.description, names),
    embed.fields && el("div", { className: "fields" }, embed.fields.map((field) =>
      el("div", { className: classes({ inline: field.inline }) },
        el("strong", {}, inline(field.name, names)), markdown(field.value, names)))),
    picturesOf(embed, files).map(drawFile),
    embed.footer && el("p", { className: "subtext" }, embed.footer.text));
  if (embed.color) element.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return element;
}

function drawFile(file) {
  if (file.Width > 0) {
    return el("a", { className: "picture", href: file.URL, target: "_blank" },
      el("img", { src: file.URL, width: file.Width, height: file.Height, alt: file.AltText, title: file.AltText }));
  }
  const size = file.Size < 1024 ? `${file.Size} bytes` : `${(file.Size / 1024).toFixed(1)} KiB`;
  return el("a", { className: "card", href: file.URL, download: file.Name }, el("strong", {}, file.Name), `Download, ${size}`);
}

function drawMenu(menu, message) {
  const onchange = ({ target }) => act("/click", { message: message.ID, button: menu.custom_id, option: target.value });
  return el("select", { className: "menu", ariaLabel: "Menu", onchange }, menu.options.map((option) =>
    el("option", { value: option.value, title: option.description ?? "", defaultSelected: Boolean(option.default) }, option.label)));
}

const buttonStyles = [, "primary", "secondary", "success", "danger", "secondary"];

function drawButton(button, message) {
  const label = [button.emoji?.name, button.label].filter(Boolean).join(" ");
  const className = `button ${buttonStyles[button.style]}`;
  if (button.url) return Object.assign(link(button.url, label), { className: `${className} link` });
  const onclick = () => button.disabled || act("/click", { message: message.ID, button: button.custom_id });
  // The value is there for update(), which compares markup and cannot see into onclick.
  // A button that is really disabled would drop the focus, so a taken square only says that it is.
  return el("button", { className, value: button.custom_id, ariaDisabled: String(Boolean(button.disabled)), onclick }, label);
}
