// Takes a pupil's screen to their table when a round begins.
/** @import { Refusal } from "./api.js" */
/** @import { Joined } from "./classes.js" */
/** @import { PupilView } from "../pages/class/types.js" */

import { pageAddress, tableAddress, tableInAddress } from "./addresses.js";
import { request } from "./api.js";
import { currentPupil, isTabInClass, keepPupil } from "./classes.js";
import { poll } from "./poll.js";
import { keepTable } from "./tables.js";

/**
 * Each place in a round moves the screen once, so a pupil can leave their table without being sent back.
 * @param {Joined} pupil
 * @param {{onChange: (view: PupilView, hasMoved: boolean) => void, onConnection?: (isOnline: boolean) => void,
 *   onGone: (refusal: Refusal) => void}} listener `hasMoved` is true for a new place that has no table.
 */
export function watchPupil(pupil, listener) {
  let { place } = pupil;
  return poll(() => request(`/api/classes/${pupil.id}/pupil`, { token: pupil.token }), {
    ...listener,
    /** @param {PupilView} view */
    onChange(view) {
      const before = place;
      const first = view.table && view.games.find(({ round }) => round === view.round)?.tables[0];
      place = `${view.round} ${first ?? view.state}`;
      keepPupil({ ...pupil, name: view.name, title: view.class_name, place });
      const table = place !== before && view.state === "playing" ? view.table : null;
      listener.onChange(view, place !== before && !table);
      if (table) goToTable(pupil, table, view.seat);
    },
  });
}

/**
 * @param {Joined} pupil
 * @param {string} table
 * @param {number | null} [seat]
 */
export function goToTable({ token }, table, seat = null) {
  keepTable(table, { token, seats: seat === null ? [] : [seat] });
  location.assign(tableAddress(table));
}

/** On any other page than the pupil's own, such as the last round's table or its review. */
export function followClass() {
  const pupil = currentPupil();
  if (!pupil || !isTabInClass() || location.pathname === pageAddress("join")) return;
  const leaveTable = () => tableInAddress(location) && location.assign(pageAddress("join"));
  const watching = watchPupil(pupil, { onChange: (_, hasMoved) => hasMoved && leaveTable(), onGone: leaveTable });
  addEventListener("storage", () => currentPupil()?.token === pupil.token || watching.stop());
  addEventListener("pageshow", () => currentPupil()?.token === pupil.token || watching.stop());
}
