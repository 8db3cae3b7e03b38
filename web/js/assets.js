// The page's big files. They travel gzipped, so that no host has to compress them.

import { insist } from "../start/attempts.js";
import { checker } from "../start/checking.js";
import { Trouble } from "../start/trouble.js";

/** @typedef {{ path: string, bytes: number, type: string, integrity: string }} Asset */

/** @type {Record<string, Asset>} */
export const assets = JSON.parse(document.getElementById("assets")?.textContent ?? "{}");

const isOneFile = "oneFile" in document.documentElement.dataset;
export const isHosted = !isOneFile && location.protocol !== "file:";

/** @param {string} name */
async function fromThisFile(name) {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  return document.getElementById(`asset-${name}`)?.textContent ?? "";
}

/**
 * A page on file:// may not fetch its siblings, but it may run them as scripts.
 * @param {string} name
 * @returns {Promise<string>}
 */
function fromScript(name) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${assets[name].path}.js`;
    script.onload = () => {
      resolve(script.dataset.base64 ?? "");
      script.remove();
    };
    script.onerror = reject;
    document.head.append(script);
  });
}

/** @param {string} name */
async function fromDevice(name) {
  const text = atob(await (isOneFile ? fromThisFile(name) : fromScript(name)));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}

/**
 * Have `read` take in an asset while it arrives. If it was not sound, `read` may be called again.
 * @template T
 * @param {string} name
 * @param {(unpacked: Response) => Promise<T>} read
 * @param {(bytes: number) => void} [onArrived]
 */
export function loadAsset(name, read, onArrived = () => {}) {
  const asset = assets[name];
  /** @param {Response} packed */
  const unpack = ({ body }) => {
    const checked = (body ?? new Blob().stream()).pipeThrough(checker(asset, onArrived));
    const unpacked = checked.pipeThrough(new DecompressionStream("gzip"));
    return read(new Response(unpacked, { headers: { "Content-Type": asset.type } }));
  };
  const loading = isHosted
    ? insist(`${asset.path}.bin`, (url, cache) => {
        onArrived(0);
        return fetch(url, { cache }).then(unpack);
      })
    : fromDevice(name).then(unpack);
  return loading.catch((error) => {
    throw error instanceof WebAssembly.CompileError
      ? error
      : new Trouble(isHosted ? "download" : "files", error);
  });
}

/**
 * A `loadAsset` for some assets that share a progress bar.
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 * @returns {typeof loadAsset}
 */
export function together(names, onProgress) {
  const arrived = Object.fromEntries(names.map((name) => [name, 0]));
  const total = names.reduce((sum, name) => sum + assets[name].bytes, 0);
  onProgress(0);
  return (name, read) =>
    loadAsset(name, read, (bytes) => {
      arrived[name] = bytes;
      onProgress(Object.values(arrived).reduce((sum, part) => sum + part) / total);
    });
}

/**
 * Fetch and unpack some assets, side by side.
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Record<string, Blob>>}
 */
export async function loadAssets(names, onProgress) {
  const load = together(names, onProgress);
  const blobs = await Promise.all(names.map((name) => load(name, (response) => response.blob())));
  return Object.fromEntries(names.map((name, place) => [name, blobs[place]]));
}

/**
 * Every sound, still encoded, by the stem of its file's name. site/sounds.py packs them.
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function loadSounds() {
  const pack = await loadAsset("sounds", (response) => response.arrayBuffer());
  let end = new Uint8Array(pack).indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(pack.slice(0, end)));
  return Object.fromEntries(
    sizes.map(([name, size]) => {
      end += size;
      return [name, pack.slice(end - size, end)];
    }),
  );
}
