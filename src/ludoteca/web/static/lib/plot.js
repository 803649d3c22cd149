/** Line charts, drawn in SVG at the width of their host. */

import { svg } from "./dom.js";

/** @typedef {{label: string, from: number, to: number, log?: boolean, format?: (value: number) => string}} Axis */
/** @typedef {{points: [number, number][], className?: string, label?: string}} Line */

const MARGIN = { left: 52, right: 18, top: 12, bottom: 44 };

/** @param {number} value @param {Intl.NumberFormatOptions} [style] */
export function figure(value, style) {
  return value.toLocaleString(document.documentElement.lang, style);
}

/** @param {number} share @param {number} [places] */
export function percent(share, places = 1) {
  return figure(share, { style: "percent", minimumFractionDigits: places, maximumFractionDigits: places });
}

/** Round values along an axis. @param {Axis} axis @param {number} most */
function ticks({ from, to, log }, most) {
  const [low, high] = log ? [Math.log10(from), Math.log10(to)] : [from, to];
  const unit = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = Math.max([1, 2, 5, 10].map((size) => size * unit).find((size) => (high - low) / size <= most) ?? unit, log ? 1 : 0);
  const first = Math.ceil(low / step);
  const values = Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, index) => (first + index) * step);
  return log ? values.map((value) => 10 ** value) : values;
}

/** @param {Axis} axis @param {number} start @param {number} end */
function scale({ from, to, log }, start, end) {
  const bend = log ? Math.log10 : Number;
  return (/** @type {number} */ value) => start + ((bend(value) - bend(from)) / (bend(to) - bend(from))) * (end - start);
}

/** @param {string} words @param {number} x @param {number} y @param {string} anchor */
function text(words, x, y, anchor) {
  return Object.assign(svg("text", { x, y, dy: ".35em", "text-anchor": anchor }), { textContent: words });
}

/** @param {HTMLElement} host @param {Axis} across @param {Axis} up @param {Line[]} lines */
export function plot(host, across, up, lines) {
  const width = host.clientWidth;
  const height = Math.min(Math.max(0.6 * width, 220), 340);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const [x, y] = [scale(across, MARGIN.left, right), scale(up, bottom, MARGIN.top)];
  const chart = svg("svg", { viewBox: `0 0 ${width} ${height}`, class: "plot", role: "img", "aria-label": `${up.label}, ${across.label}` });
  for (const value of ticks(across, width / 75)) chart.append(text((across.format ?? figure)(value), x(value), bottom + 13, "middle"));
  for (const value of ticks(up, 6)) {
    chart.append(svg("path", { d: `M${MARGIN.left} ${y(value)}H${right}`, class: "grid" }), text((up.format ?? figure)(value), MARGIN.left - 6, y(value), "end"));
  }
  chart.append(text(across.label, (MARGIN.left + right) / 2, height - 9, "middle"));
  for (const { points, className, label } of lines) {
    chart.append(svg("polyline", { points: points.map(([east, north]) => `${x(east).toFixed(1)},${y(north).toFixed(1)}`).join(" "), class: className ?? "" }));
    if (label) chart.append(text(label, right, y(points[0][1]) - 12, "end"));
  }
  host.replaceChildren(chart);
}
