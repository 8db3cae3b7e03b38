/** A failure whose cause is known. Each kind names a notice in loading.html. */
export class Trouble extends Error {
  /**
   * @param {"download" | "files" | "off"} kind
   * @param {unknown} [cause]
   */
  constructor(kind, cause) {
    super(kind, { cause });
    this.kind = kind;
  }
}
