// Where snapshots are kept. Bytes, not blobs, which WebKit cannot always store or read back.

import { createStore, get, setMany } from "idb-keyval";

/**
 * Which copy of the site a snapshot is for, and what it must have been made from.
 * @typedef {{ site: string, version: string }} Label
 */

const store = createStore("cardwar:snapshots", "files");

/**
 * Tells damaged bytes from sound ones, in a fraction of the time that a hash would take.
 * @param {ArrayBuffer} bytes
 */
function checksum(bytes) {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  let sum = bytes.byteLength;
  for (let i = 0; i < words.length; i++) {
    sum = (Math.imul(sum, 0x9e3779b1) + (sum >>> 15) + words[i]) | 0;
  }
  return new Uint8Array(bytes, words.byteLength).reduce((sum, byte) => sum * 31 + byte, sum);
}

/**
 * Keep all of the files, or none.
 * @param {Label} label
 * @param {Record<string, ArrayBuffer>} files
 */
export function shelve({ site, version }, files) {
  return setMany(
    Object.entries(files).map(([name, bytes]) => [
      [site, name],
      { version, bytes, sum: checksum(bytes) },
    ]),
    store,
  );
}

/**
 * A kept file. It fails if that is missing, out of date or damaged.
 * @param {Label} label
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function takeDown({ site, version }, name) {
  const kept = await get([site, name], store);
  if (kept?.version !== version || checksum(kept.bytes) !== kept.sum) throw new Error(name);
  return kept.bytes;
}
