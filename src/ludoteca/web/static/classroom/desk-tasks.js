/** Setting a task, and how the class is getting on with it. */

import { attempt } from "../lib/api.js";
import { field, find, html, onSubmit, t } from "../lib/dom.js";
import { showTotals } from "./totals.js";

/** @import {Line} from "./desk-pupils.js" */
/** @import {Task} from "./pupil.js" */

/** @param {Task} task @param {Line} line */
function tile({ activity, questions }, { nickname, work }) {
  const count = { dice: String(work?.throws), puzzles: `${work?.right}/${questions}` }[activity] ?? "";
  const standing = work?.finished ? t("✓ finished") : count;
  const score = activity === "worksheet" && (work?.finished || work?.right) ? [html("b", { className: "score" }, ` ${work.right}/${questions}`)] : [];
  return html("li", { className: work?.finished ? "finished" : "" }, html("span", {}, nickname), " ", html("b", {}, standing), ...score);
}

export class Tasks {
  /** @param {(method: string, path: string, body?: unknown) => Promise<unknown>} teach */
  constructor(teach) {
    /** @type {HTMLFormElement} */
    const form = find("#next-task");
    const showFields = () => {
      for (const name of ["hidden", "disabled"]) find("fieldset", form).toggleAttribute(name, field(form, "activity").value !== "puzzles");
    };
    form.onchange = showFields;
    showFields();
    onSubmit(form, () =>
      attempt(async () => {
        await teach("POST", "/start-task", { ...Object.fromEntries(new FormData(form)), count: field(form, "count").valueAsNumber || undefined });
        scrollTo(0, 0);
      }),
    );
    /** @type {HTMLInputElement} */
    const exact = find("#show-exact");
    exact.onchange = () => find("#totals").classList.toggle("with-exact", exact.checked);
    // The desk may be on a projector.
    find("#scores").onchange = () => find("#progress").classList.toggle("without-scores", !find("#scores input").matches(":checked"));
    find("#end-task").onclick = () => attempt(() => teach("POST", "/end-task"));
  }

  /** @param {Task | null} task @param {Line[]} lines @param {Record<string, number>} totals */
  show(task, lines, totals) {
    find("#class-task").hidden = !task;
    find("#end-task").hidden = !task?.open;
    if (!task) return;
    const present = lines.filter(({ absent }) => !absent).sort((one, other) => one.nickname.localeCompare(other.nickname, undefined, { numeric: true }));
    const progress =
      task.activity === "dice"
        ? t("Throws: {count}", { count: Object.values(totals).reduce((sum, count) => sum + count, 0) })
        : t("Finished: {count} of {total}", { count: present.filter(({ work }) => work?.finished).length, total: present.length });
    find("#task-progress").textContent = task.open ? progress : `${progress} · ${t("The task is over.")}`;
    find("#scores").hidden = task.activity !== "worksheet";
    find("#totals").hidden = task.activity !== "dice";
    showTotals(totals);
    find("#progress").replaceChildren(...present.map((line) => tile(task, line)));
  }
}
