"""Setting a task, what each pupil gets, and taking in their work."""

from __future__ import annotations

import secrets

from ludoteca.classroom import rounds, worksheets
from ludoteca.classroom.access import require_open, room_is_full, task_to_work_on
from ludoteca.classroom.events import Activity, Answered, DiceThrown, Difficulty, TaskEnded, TaskSet
from ludoteca.classroom.lesson import Lesson
from ludoteca.classroom.room import Room
from ludoteca.classroom.work import Task
from ludoteca.core.errors import Conflict
from ludoteca.core.text import Text
from ludoteca.games import load
from ludoteca.lab.worksheets import LARGEST_SEED
from ludoteca.learning.exercises import Verdict
from ludoteca.learning.puzzle_files import shipped
from ludoteca.learning.puzzles import Puzzle, require_puzzles
from ludoteca.primitives.rng import Rng
from ludoteca.session.stream import Changes, Event

MOST_TASKS = 100
MOST_THROWS = 200


def new_task(activity: Activity, game: str | None, count: int, difficulty: Difficulty) -> TaskSet:
    seed = secrets.randbelow(LARGEST_SEED // 2)
    if activity != "puzzles":
        questions = len(worksheets.QUESTIONS) if activity == "worksheet" else 0
        return TaskSet(activity=activity, seed=seed, questions=questions)
    require_puzzles(load(game or ""))
    return TaskSet(activity=activity, seed=seed, questions=count, game=game, difficulty=difficulty)


def start(lesson: Lesson, setup: TaskSet) -> Changes:
    room, changes = lesson.room, rounds.clear_the_floor(lesson)
    if len(room.tasks) >= MOST_TASKS:
        raise room_is_full()
    return {**changes, room: [*changes.get(room, []), setup]}


def end(lesson: Lesson) -> Changes:
    require_open(lesson.room)
    return {lesson.room: [*worksheets.collect(lesson.room), TaskEnded()]}


def puzzles_of(task: Task, pupil: int) -> list[Puzzle]:
    """One from each of as many bands of difficulty, so that the sets differ and are as hard."""
    pool, count = shipped(task.setup.game or ""), task.setup.questions
    half, rng = len(pool) // 2, Rng(task.setup.seed + pupil)
    pool = {"easy": pool[:half], "mixed": pool, "hard": pool[half:]}[task.setup.difficulty]
    bands = (pool[len(pool) * n // count : len(pool) * (n + 1) // count] for n in range(count))
    return [band[rng.below(len(band))] for band in bands if band]


def tried(room: Room, number: int, pupil: int, place: int, verdict: str) -> list[Event]:
    """Only a puzzle's first miss and its solving are kept."""
    mark = task_to_work_on(room, number, "puzzles", pupil).work_of(pupil).marks.get(str(place))
    is_solved = verdict == Verdict.SOLVED
    if verdict not in (Verdict.SOLVED, Verdict.WRONG) or mark or mark == is_solved:
        return []
    return [Answered(pupil=pupil, marks={str(place): is_solved})]


def throw(
    room: Room, number: int, pupil: int, known: int, faces: tuple[int, int] | None
) -> list[Event]:
    """`known` is how many throws the pupil's page shows, so that one sent twice counts once."""
    throws = task_to_work_on(room, number, "dice", pupil).work_of(pupil).throws
    is_done = throws[known:] == [faces] if faces else len(throws) == max(known - 1, 0)
    if is_done:
        return []
    if known != len(throws):
        raise Conflict("stale_number", Text("Your throws have changed on another page."))
    if faces and len(throws) >= MOST_THROWS:
        raise Conflict("too_long", Text("Each pupil may enter {most} throws.", most=MOST_THROWS))
    return [DiceThrown(pupil=pupil, faces=faces)]
