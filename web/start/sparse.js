// Most of Python's memory is zeros, which are quicker to leave out than to store and read.

const BLOCK = 4096;

/**
 * The number of blocks that hold something, their places, and then those blocks.
 * @param {Uint8Array} memory
 */
export function withoutZeros(memory) {
  /** @param {number} place */
  const block = (place) => memory.subarray(place, place + BLOCK);
  const all = Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, n) => n * BLOCK);
  const places = all.filter((place) => block(place).some(Boolean));
  const index = Uint32Array.of(places.length, ...places);
  const packed = new Uint8Array(index.byteLength + places.length * BLOCK);
  packed.set(new Uint8Array(index.buffer));
  for (const [n, place] of places.entries()) packed.set(block(place), index.byteLength + n * BLOCK);
  return packed.buffer;
}

/**
 * The memory again, up to its last block that holds something.
 * @param {ArrayBuffer} packed
 */
export function withZeros(packed) {
  const [count] = new Uint32Array(packed, 0, 1);
  const places = new Uint32Array(packed, 4, count);
  const memory = new Uint8Array(places[count - 1] + BLOCK);
  places.forEach((place, n) => {
    memory.set(new Uint8Array(packed, 4 * (1 + count) + n * BLOCK, BLOCK), place);
  });
  return memory;
}
