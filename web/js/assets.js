// The page's big files. They travel gzipped, so that no host has to compress them.

/** @typedef {{ path: string, bytes: number, type: string }} Asset */

/** @type {Record<string, Asset>} */
const assets = JSON.parse(document.getElementById("assets")?.textContent ?? "{}");

export const isOneFile = "oneFile" in document.documentElement.dataset;
export const isHosted = !isOneFile && location.protocol !== "file:";

/** @param {string} name */
async function fromThisFile(name) {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const text = document.getElementById(`asset-${name}`)?.textContent;
  if (!text) throw new Error("this file is not whole");
  return text;
}

/**
 * A page on file:// may not fetch its siblings, but it may run them as scripts.
 * @param {Asset} asset
 * @returns {Promise<string>}
 */
function fromScript(asset) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${asset.path}.js`;
    script.onload = () => {
      resolve(script.dataset.base64 ?? "");
      script.remove();
    };
    script.onerror = () => reject(new Error(`${asset.path}.js is missing`));
    document.head.append(script);
  });
}

/** @param {string} name */
async function open(name) {
  const asset = assets[name];
  if (isHosted) {
    const response = await fetch(`${asset.path}.bin`);
    if (!response.ok || !response.body)
      throw new Error(`${asset.path}.bin could not be downloaded`);
    return response.body;
  }
  const text = atob(await (isOneFile ? fromThisFile(name) : fromScript(asset)));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (new Response(bytes).body);
}

/**
 * Fetch and unpack some assets, side by side.
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Record<string, Blob>>}
 */
export async function loadAssets(names, onProgress) {
  const total = names.reduce((sum, name) => sum + assets[name].bytes, 0);
  let done = 0;
  /** @param {string} name */
  const load = async (name) => {
    const counter = new TransformStream({
      transform(chunk, controller) {
        done += chunk.length;
        onProgress(done / total);
        controller.enqueue(chunk);
      },
    });
    const stream = (await open(name))
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    const headers = { "Content-Type": assets[name].type };
    const blob = await new Response(stream, { headers }).blob().catch(() => {
      throw new Error(`${assets[name].path} did not arrive whole`);
    });
    return [name, blob];
  };
  return Object.fromEntries(await Promise.all(names.map(load)));
}

/**
 * Every sound, still encoded, by the stem of its file's name. site/sounds.py packs them.
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function loadSounds() {
  const pack = await (await loadAssets(["sounds"], () => {})).sounds.arrayBuffer();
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
