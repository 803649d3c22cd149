/** The one seam between a page and what serves it. The web edition puts its own in this one's place. */

/**
 * @typedef {Pick<WebSocket, "readyState" | "close"> & {
 *   send(text: string): void,
 *   onopen: ((event: any) => void) | null,
 *   onmessage: ((event: any) => void) | null,
 *   onclose: ((event: any) => void) | null,
 * }} Socket
 *
 * @typedef {object} Device What only the web edition has.
 * @property {() => Promise<Record<string, string[]>>} tables Every table's events.
 * @property {() => Promise<void>} listTables Makes sure that each is among "My games".
 * @property {(show: (status: {offline: "ready" | "loading" | "never", install?: () => void}) => void) => void} watch
 *
 * @typedef {object} Host
 * @property {(address: string, request?: RequestInit) => Promise<Response>} fetch
 * @property {(address: string) => Socket} socket
 * @property {(address: string) => void} go
 * @property {() => void} reload
 * @property {(address: string) => void} replaceAddress
 * @property {{name: string}} tab
 * @property {Device} [device]
 */

/** @type {Host} */
export const host = Reflect.get(window, "ludotecaHost") ?? {
  fetch: (address, request) => fetch(address, request),
  socket: (address) => new WebSocket(`${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${address}`),
  go: (address) => location.assign(address),
  reload: () => location.reload(),
  replaceAddress: (address) => history.replaceState(null, "", address),
  tab: window,
};
