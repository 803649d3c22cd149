/** @param {string} game @param {Record<string, unknown>} options @param {string | null} position */
export function editorAddress(game, options, position) {
  const query = new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]));
  if (position) query.set("position", position);
  return `/games/${game}/editor?${query}`;
}
