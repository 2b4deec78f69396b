// What homework and reports add to the class's pages.
/** @import { Requester } from "../../shared/routes.d.ts" */
/** @import { Section } from "./types.js" */

import { loadStyles } from "../../board/mount.js";
import { address, isSite } from "../../shared/addresses.js";
import { request } from "../../shared/api.js";
import { msg } from "../../shared/language.js";
import { imported } from "../../shared/modules.js";

/** @typedef {Requester<{}, "/api/classes/ID/">} Ask A request about the class. */
/**
 * @callback Mount
 * @param {HTMLElement} host
 * @param {Ask} ask
 * @param {string} id The class's.
 * @param {string} token
 * @param {() => unknown} [refreshClass] Fetches the class again for the teacher's other tabs.
 * @returns {ReturnType<Section["mount"]>}
 */

/**
 * @param {string} key
 * @param {string} title
 * @param {() => Promise<{mount: Mount}>} load
 * @returns {Section}
 */
function section(key, title, load) {
  return {
    key,
    title,
    async mount(host, { id, token, refresh }) {
      const [{ mount }] = await Promise.all([load(), loadStyles(address("webapp/pages/homework/homework.css"))]);
      /** @type {(path: string, how?: any) => Promise<any>} */
      const ask = (path, how) => request(`/api/classes/${id}/${path}`, { ...how, token });
      return mount(host, ask, id, token, refresh);
    },
  };
}

export const teacherSections = [
  section("homework", msg("Homework"), () => imported(() => import("./homework.js"))),
  ...(isSite ? [section("hand-ins", msg("Hand-ins"), () => imported(() => import("./hand-ins.js")))] : []),
  section("report", msg("Report"), () => imported(() => import("./report.js"))),
];
export const projectorSections = [
  section("discussion", msg("Discussion"), () => imported(() => import("./discussion.js"))),
];
export const pupilSections = [
  section("homework", msg("Homework"), () => imported(() => import("./homework-pupil.js"))),
];
