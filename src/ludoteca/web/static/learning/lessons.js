/** The lessons page. Its last step leads to a game against the easy level, and to the puzzles. */

import { attempt, sitDown } from "../lib/api.js";
import { embedded, find, onPress } from "../lib/dom.js";
import { Course } from "./course.js";
import { Exercise } from "./exercise.js";

/** @type {{game: string, seats: number, keys: string[]}} */
const { game, seats, keys } = embedded("course");
const base = `/ui/games/${game}/lessons`;

/** @type {Course} */
const course = new Course(`lessons.${game}`, (index) => exercise.open(`${base}/${index + 1}`));
const exercise = new Exercise(`${base}/1`, {
  game,
  hints: true,
  solutions: true,
  onSolved: () => course.solve(),
  onHelp: () => course.noteHelp(),
  onNext: () => course.next(),
  isLast: () => course.isAtEnd,
});

onPress(find("#first-game"), () => attempt(() => sitDown("/api/tables", { game, seats: ["me", ...Array(seats - 1).fill("easy")] })));
course.start(keys);
