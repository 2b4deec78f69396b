// What the class's pages hand to each other. Nothing loads this file at run time.

/** @import { ClassView } from "../../api.d.ts" */
/** @import { Body, Reply } from "../../shared/routes.d.ts" */

/**
 * Ask for a change to a class. The path follows the class's own.
 * @typedef {<Path extends string>(path: Path, body?: Body<`/api/classes/ID${Path}`>, method?: "DELETE") =>
 *   Promise<Reply<"POST", `/api/classes/ID${Path}`>>} Send
 */

/**
 * A class as its teacher's pages hold it.
 * @typedef {object} Teaching
 * @property {string} id
 * @property {string} token
 * @property {ClassView} view The newest received.
 * @property {Send} send Resolves once `view` has the change.
 * @property {() => Promise<void>} refresh Bring `view` up to date, before acting on all that it lists.
 */

/** @typedef {{refresh?: () => unknown, close?: () => void}} Mounted `refresh` is called when the class has changed. */

/**
 * A tab of the teacher's page or the projector's, or a card of the pupil's.
 * @typedef {object} Section
 * @property {string} key
 * @property {string} title
 * @property {(host: HTMLElement, member: Pick<Teaching, "id" | "token"> & Partial<Teaching>) =>
 *   Mounted | Promise<Mounted>} mount
 */

export {};
