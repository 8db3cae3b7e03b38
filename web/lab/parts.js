// The Lab's elements, and Python's views put on them.

import { byId, paint, painters } from "../js/paint.js";
import { moveMarker, showChart } from "./charts.js";
import { showLines, showProse } from "./prose.js";
import { showRows } from "./tables.js";

Object.assign(painters, {
  rows: showRows,
  chart: showChart,
  marker: moveMarker,
  text: showProse,
  lines: showLines,
});

/** @param {string} name an id, less the prefix that keeps it apart from the game's */
export const part = (name) => byId(`lab-${name}`);

/** @param {import("../js/paint.js").View} view */
export function paintParts(view) {
  paint(Object.fromEntries(Object.entries(view).map(([name, value]) => [`lab-${name}`, value])));
}
