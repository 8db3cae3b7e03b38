// Keeps one worker. Python cannot be interrupted without special headers, so stopping ends it.

import { pythonWorker, sendFiles } from "../js/python.js";

export class LabPython {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | undefined} the latest request that has to wait */
  #next;
  #busy = false;

  /**
   * @param {Record<string, Blob>} blobs
   * @param {{ frame(frame: any): void, idle(): void, failure(reason: string): void }} on
   */
  constructor(blobs, on) {
    this.blobs = blobs;
    this.on = on;
  }

  get busy() {
    return this.#busy;
  }

  /** @param {unknown[]} request */
  ask(request) {
    this.#next = JSON.stringify(request);
    if (!this.#worker) this.#start();
    else if (!this.#busy) this.#go();
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = this.#next = undefined;
    this.#busy = false;
  }

  #start() {
    const worker = pythonWorker(BUILD.labWorker, this.blobs.runtime);
    worker.onmessage = ({ data }) => {
      if (data.frame) this.on.frame(JSON.parse(data.frame));
      else if (data.failure) this.#fail(data.failure);
      else this.#go();
    };
    worker.onerror = (event) => this.#fail(event.message ?? event.type);
    sendFiles(worker, this.blobs).catch((error) => this.#fail(String(error)));
    this.#worker = worker;
    this.#busy = true;
  }

  #go() {
    this.#busy = this.#next !== undefined;
    if (this.#busy) this.#worker?.postMessage(this.#next);
    else this.on.idle();
    this.#next = undefined;
  }

  /** @param {string} reason */
  #fail(reason) {
    this.stop();
    this.on.failure(reason);
  }
}
