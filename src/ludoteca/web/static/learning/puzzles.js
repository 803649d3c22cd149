/** The puzzles page: a game's own puzzles, or those of a file. */

import { attempt, call } from "../lib/api.js";
import { embedded, find, onFile } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { Course } from "./course.js";
import { Exercise } from "./exercise.js";

/** @type {{game: string, keys: string[]}} */
const { game, keys } = embedded("course");
const base = `/ui/games/${game}/puzzles`;
/** @type {{key: string, source: string}[] | undefined} */
let own;

/** @type {Course} */
const course = new Course(`puzzles.${game}`, (index) =>
  own ? exercise.open(`${base}/own`, { source: own[index].source }) : exercise.open(`${base}/${index + 1}`),
);
const exercise = new Exercise(`${base}/1`, {
  game,
  hints: true,
  solutions: true,
  onSolved: () => course.solve(),
  onHelp: () => course.noteHelp(),
  onNext: () => course.next(),
});

onFile(find("#file"), (file) =>
  attempt(async () => {
    own = await call("POST", `/ui/puzzles/file?game=${game}`, { body: file });
    host.replaceAddress("#");
    course.start(own?.map(({ key }) => key) ?? []);
  }),
);
course.start(keys);
