/**
 * What the server sends. These mirror `core/scene.py`, `core/panels.py` and `web/frames.py`.
 *
 * @typedef {object} Spot
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {[number, number, number][]} slots
 * @property {number} scale
 * @property {[number, number]} [counter]
 *
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {string} backdrop
 * @property {string} paints
 * @property {Record<string, Spot>} spots
 * @property {Record<string, string>} shapes
 * @property {Record<string, Record<string, string>>} pens
 * @property {[number, number][]} plates
 * @property {Record<string, string>} shape_names
 * @property {Record<string, string>} spot_names
 *
 * @typedef {{at: string, shape: string, count: number}} Pile
 * @typedef {{shape: string, at: string, to?: string, text?: string, over?: boolean, on_pick?: boolean}} Mark
 * @typedef {{number: number, origin: string, spots: string[], faces: string[]}} Toss
 * @typedef {{piles: Pile[], marks: Mark[], seating: number[], toss?: Toss}} Scene
 *
 * @typedef {object} Gesture
 * @property {string} action
 * @property {string} [origin]
 * @property {string} [target]
 * @property {string} cue
 * @property {string} [label]
 * @property {Mark[]} preview
 * @property {string} [tone]
 * @property {string} [mode]
 * @property {string} [doubt]
 *
 * @typedef {object} Tile
 * @property {string} title
 * @property {string} [note]
 * @property {string} [figure]
 * @property {string} [shape]
 * @property {string} [colour]
 * @property {string} [tone]
 * @property {string} [action]
 * @property {string} [act]
 * @property {number} [seat]
 * @property {Tile[]} buttons
 *
 * @typedef {{kind: string, title: string, tiles: Tile[], note?: string, folded: boolean, waits: boolean}} Panel
 * @typedef {{verb: string, least: number, most: number, start: number, label: string}} Dial
 *
 * @typedef {object} Slip
 * @property {{seat: number, name: string, chips: number}[]} bettors
 * @property {{name: string, label: string, meaning: string, events: number, in_words: boolean}[]} lines
 *
 * @typedef {[seat: number, action: string, story: string[]]} Step
 * @typedef {[from: string, to: string]} Hop
 *
 * @typedef {object} Position
 * @property {number} length
 * @property {number} toAct
 * @property {string | null} phase
 * @property {string | null} comment
 * @property {Scene} scene
 * @property {Hop[]} hops
 * @property {(string | null)[]} tallies
 * @property {(string | null)[]} badges
 * @property {Panel[]} panels
 * @property {number} near
 * @property {number} pause
 *
 * @typedef {object} TableNews
 * @property {string} game
 * @property {number | null} viewer
 * @property {Partial<Position & TableNews> | null} veiled
 * @property {number} lastAction
 * @property {string | null} series
 * @property {{seat: number, team: number, words: string}[]} places
 * @property {string[]} seats
 * @property {number[]} held
 * @property {number} number
 * @property {number} player
 * @property {{returns: number[], reason: string} | null} outcome
 * @property {Step[]} steps
 * @property {Gesture[]} gestures
 * @property {Dial | null} dial
 * @property {{key: string, words: string} | null} guide
 * @property {Slip | null} slip
 * @property {number | null} timeToBet
 * @property {boolean} referee
 * @property {boolean} gathering
 * @property {string[]} names
 * @property {string} status
 * @property {string | null} detail
 * @property {string | null} warning
 * @property {{takeBack: boolean, undoStep: boolean, draw: boolean, rematch: boolean, hint: boolean, analyse: boolean, start: boolean, copy: boolean, save: boolean}} can
 * @property {{connected: boolean}[]} players
 * @property {number} spectators
 * @property {string | null} code
 * @property {{left: number[], running: number | null} | null} clock
 * @property {{proposal: string, seats: number[]} | null} offer
 * @property {string | null} asked
 * @property {string | null} notice
 * @property {string | null} ending
 * @property {string[][]} ranking
 * @property {number} revision
 * @property {{seat: number, words: string, seconds: number}[]} speech
 * @property {(number | null)[]} abandonedIn
 * @property {boolean} paused
 * @property {string | null} rematch
 *
 * @typedef {Position & TableNews} Frame
 *
 * @typedef {{value: number, best?: string}} Judgement
 * @typedef {{before: Judgement, after: Judgement, mark?: string | null, words: string, fault?: string | null}} Review
 */
export {};
