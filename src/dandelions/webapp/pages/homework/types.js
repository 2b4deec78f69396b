// What service/homework.py sends. Nothing loads this file at run time.

/**
 * How far a pupil is in one task.
 * @typedef {object} Work
 * @property {number | null} solved_at The try that solved it.
 * @property {number} tries_left
 * @property {number} answers How many moves have been judged. The next move is sent with it.
 */

/** @typedef {{homework: string, title: string}} Heading */
/** @typedef {Heading & {work: Work[]}} Progress */
/** @typedef {{name: string, record: string, challenge?: string | null}} Task */
/** @typedef {Work & {wrong: {text: string, after: string}[]}} Result `after` is the play that led to a wrong move. */
/** @typedef {Heading & {tasks: Task[], pupils: {pupil: string, name: string, work: Result[]}[]}} Results */
/** @typedef {{tasks: number, tries: number, title: number}} Limits */

export {};
