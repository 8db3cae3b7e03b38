// Holds an asset to its hash while it arrives. `integrity` on the download would do that too, but
// would hold back every byte until the last.

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} integrity
 */
async function check(bytes, integrity) {
  if (crypto.subtle) {
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (`sha256-${btoa(String.fromCharCode(...hash))}` !== integrity) throw new Error(integrity);
  } else {
    // Plain http has only this slower way.
    const url = URL.createObjectURL(new Blob([bytes]));
    await fetch(url, { integrity }).finally(() => URL.revokeObjectURL(url));
  }
}

/**
 * Passes an asset's bytes on as they come, but ends only if they have its hash.
 * @param {import("../js/assets.js").Asset} asset
 * @param {(bytes: number) => void} onArrived
 */
export function checker({ bytes, integrity }, onArrived) {
  const whole = new Uint8Array(bytes);
  let arrived = 0;
  return new TransformStream({
    transform(chunk, controller) {
      whole.set(chunk, arrived);
      arrived += chunk.length;
      onArrived(arrived);
      controller.enqueue(chunk);
    },
    flush: () => check(whole.subarray(0, arrived), integrity),
  });
}
