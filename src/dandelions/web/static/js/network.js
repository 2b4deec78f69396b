// Links for other devices, and the host's switch for the local network.
/** @import { Server } from "./table/types.js" */
import { request } from "./api.js";
import { loadStyles } from "./board/mount.js";
import { fill, html } from "./dom.js";
import { button } from "./page.js";
import { copyLink } from "./sharing.js";

await loadStyles("/static/css/network.css");

/** @returns {Promise<Server>} */
export function fetchServer() {
  return request("/api/server");
}

/**
 * @param {boolean} open
 * @returns {Promise<Server>}
 */
export function switchNetwork(open) {
  return request("/api/server/network", { body: { open } });
}

/**
 * A path of ours, as a link that reaches as far as the server does.
 * @param {Server} server
 * @param {string} path
 */
export function linkTo(server, path) {
  return (server.url ?? location.origin) + path;
}

/**
 * @param {string} link
 * @param {string} [src] The code, if the server has drawn it already.
 */
export function qrCode(link, src = `/api/qr?${new URLSearchParams({ text: link })}`) {
  return html("img", { class: "qr", src, alt: "QR code of the link", width: 200, height: 200 });
}

/**
 * Says that other devices cannot reach the server, and offers the host to let them.
 * @param {Server} server
 * @param {(server: Server) => unknown} onOpened
 */
export function closedNote(server, onOpened) {
  const open = async () => onOpened(await switchNetwork(true));
  const canOpen = server.own && server.network === "closed";
  return html(
    "div",
    { class: "closed-note stack" },
    html(
      "p",
      {},
      html("b", {}, "For now, links work only on this computer. "),
      canOpen
        ? "Open Dandelions to your local network, and any phone or tablet on the same Wi-Fi can join."
        : "To let other devices in, the host can start it with: dandelions serve --host 0.0.0.0",
    ),
    canOpen && button("Open to the local network", open, { class: "primary" }),
  );
}

/**
 * A link to pass on: its QR code, its text and a button that copies it.
 * @param {Server} server
 * @param {(server: Server) => Promise<{link: string, qr?: string}> | {link: string, qr?: string}} linkAt
 *   Asked again if the host opens the network.
 */
export async function linkPanel(server, linkAt) {
  const panel = html("div", { class: "link-panel stack" });
  const copy = button("Copy link", () => copyLink(text.value), { picture: "link" });
  /** @type {HTMLInputElement} */
  const text = html("input", { readonly: true, "aria-label": "Link", onfocus: () => text.select() });

  /** @param {Server} now */
  async function show(now) {
    const { link, qr } = await linkAt(now);
    text.value = link;
    const reach = now.url ? qrCode(link, qr) : closedNote(now, (opened) => show(opened).then(() => copy.focus()));
    const nearby = now.network === "open" && html("p", { class: "soft" }, "It works on this local network only.");
    fill(panel, reach, html("div", { class: "row" }, text, copy), nearby);
  }

  await show(server);
  return panel;
}
