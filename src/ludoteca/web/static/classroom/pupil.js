/** A pupil's line to the room, kept on every page of the class. It leads them to each new table or task. */

import { goToTable } from "../lib/api.js";
import { follow } from "../lib/connection.js";
import { place, session, updatePlace } from "../lib/storage.js";

/** @typedef {{number: number, activity: string, questions: number, open: boolean}} Task */
/** @typedef {{task: Task | null, nickname: string, absent: boolean, table: string | null, round: number, playing: boolean, betting: boolean, points: number, work: {right: number, finished: boolean} | null}} PupilView */

const LED_TO = "led-to";

/**
 * @param {string} room
 * @param {object} listener
 * @param {(view: PupilView) => unknown} [listener.hear] It is awaited before the pupil is led away.
 * @param {() => void} [listener.lose]
 * @param {() => void} listener.refuse The pupil was removed, or has moved to another phone.
 */
export function attendClass(room, { hear, lose = () => {}, refuse }) {
  const token = place("pupil", room)?.token ?? "";
  const leave = () => {
    updatePlace("pupil", room, { token: "" });
    session.remember(LED_TO, null);
    refuse();
  };
  follow(`/ui/rooms/${room}/live`, token, {
    /** @param {PupilView | null} view */
    async hear(view) {
      if (!view) return leave();
      updatePlace("pupil", room, { betting: view.betting });
      await hear?.(view);
      // Each tab is led to each place once, so that it may still go back to look at an old one.
      const goal = view.table ?? (view.task?.open && !view.absent ? `${room}/${view.task.number}` : null);
      if (!goal || session.recall(LED_TO) === goal) return;
      session.remember(LED_TO, goal);
      if (!view.table) location.assign(`/rooms/${room}/task`);
      else if (location.pathname !== `/tables/${view.table}`) goToTable(view.table, token);
    },
    lose,
    refuse: leave,
  });
}
