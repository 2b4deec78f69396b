/** @import { Frame } from "../types.js" */
/** @import { Seat, View } from "./types.js" */
import { seatMark } from "../board/icons.js";
import { scoreOf } from "../board/score.js";
import { fill, html } from "../dom.js";

/**
 * Who sits where, with their scores.
 * @param {HTMLElement} list
 * @param {View} view
 * @param {Frame} frame The position on the board, which may be an earlier one.
 */
export function showSeats(list, view, frame) {
  const { winners, to_move } = frame;
  const seats = view.seats.map((seat, index) => {
    const role = view.roles[index];
    const mine = view.you.seats.includes(index);
    const name = nameOf(seat, role, mine && view.you.seats.length === 1 && view.seats.length > 1);
    const isAway = seat.kind === "person" && !mine && !seat.connected;
    const presence = seat.kind === "person" && !mine && (isAway ? "away" : "online");
    const notes = [
      winners.includes(index) && view.seats.length > 1 && "won",
      presence,
      name !== role && role,
      seat.level,
    ];
    return html(
      "li",
      {
        class: `seat ${seat.kind}${winners.includes(index) ? " winner" : ""}`,
        "aria-current": index === to_move,
      },
      seatMark(view.game, index),
      html(
        "span",
        { class: "who" },
        html("bdi", {}, name),
        " ",
        html("small", { class: isAway ? "away" : null }, notes.filter(Boolean).join(" · ")),
      ),
      scoreOf(frame, index),
    );
  });
  fill(list, seats);
}

/**
 * @param {Seat} seat
 * @param {string} role
 * @param {boolean} isYou
 */
function nameOf({ kind, name }, role, isYou) {
  if (kind === "computer") return "Computer";
  if (kind === "open") return "Open seat";
  return name || (isYou ? "You" : role);
}
