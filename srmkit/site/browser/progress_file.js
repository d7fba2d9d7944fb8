// The SQLite file in Python's memory, kept in IndexedDB as chunks, of which a move changes a few.
//
// A request runs inside one IndexedDB transaction. That is the lock against other tabs, and it
// commits whole or not at all, whenever the tab is killed.

const CHUNK = 32 * 1024; // A stored format.

/**
 * @typedef {object} State
 * @property {string} id Random, to tell the file from any that was here before storage was cleared.
 * @property {string} site The version of the site that last wrote.
 * @property {number} revision
 * @property {number} size
 */
/** @typedef {{index: number, revision: number, bytes: Uint8Array}} Chunk */

export class StorageError extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(
      cause instanceof Error && cause.name === "QuotaExceededError"
        ? "This device's storage is full, so nothing more can be saved. Free some space, and try again."
        : "This browser refuses to store your progress, so nothing can be saved. Let this site store data, or leave private browsing, and try again.",
      { cause },
    );
  }
}

export class ProgressFile {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** What the file in memory is a copy of, unless that is in doubt. @type {State | undefined} */
  #state;
  /** @type {Set<number>} */
  #changed = new Set();

  /**
   * @param {any} files Emscripten's file system.
   * @param {{path: string, name: string, site: string}} where
   * @param {() => void} reopen Makes Python forget all that it has read from the file.
   */
  constructor(files, { path, name, site }, reopen) {
    this.files = files;
    this.path = path;
    this.name = name;
    this.site = site;
    this.reopen = reopen;
    files.writeFile(path, "");
    this.stream = files.open(path, "r+");
    this.#watchWrites(this.stream.node);
  }

  /** @param {any} node */
  #watchWrites(node) {
    // Streams that are already open, as ours is, keep the operations that they had.
    const plain = node.stream_ops;
    /** @type {(stream: any, buffer: any, offset: number, length: number, at: number) => number} */
    const write = (stream, buffer, offset, length, at) => {
      for (let n = Math.floor(at / CHUNK); n * CHUNK < at + length; n++) this.#changed.add(n);
      return plain.write(stream, buffer, offset, length, at);
    };
    node.stream_ops = { ...plain, write };
  }

  /**
   * Do some work on the file as it now stands. Its writes are on disk when this resolves.
   * @param {() => void} work Synchronous, or the transaction would end without it.
   * @returns {Promise<boolean>} Whether it wrote anything.
   */
  async transact(work) {
    const transaction = await this.#begin();
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    try {
      const state = await this.#catchUp(transaction);
      work();
      const wrote = this.#save(transaction, state);
      if (!(await ended)) throw new StorageError(transaction.error);
      return wrote;
    } catch (error) {
      this.#state = undefined;
      this.#disconnect();
      try {
        transaction.abort();
      } catch {
        // It has already ended.
      }
      throw error instanceof DOMException ? new StorageError(error) : error;
    }
  }

  async #begin() {
    try {
      this.#database ??= await this.#connect();
      return this.#database.transaction(["state", "chunks"], "readwrite", { durability: "strict" });
    } catch (error) {
      this.#disconnect();
      throw new StorageError(error);
    }
  }

  async #connect() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("state");
      const chunks = request.result.createObjectStore("chunks", { keyPath: "index" });
      chunks.createIndex("revision", "revision");
    };
    const database = await settled(request);
    database.onclose = database.onversionchange = () => this.#disconnect();
    return database;
  }

  #disconnect() {
    this.#database?.close();
    this.#database = undefined;
  }

  /**
   * Take in what other tabs have written. SQLite notices, as it would another process's writes.
   * @param {IDBTransaction} transaction
   * @returns {Promise<State>}
   */
  async #catchUp(transaction) {
    const fresh = { id: randomId(), site: this.site, revision: 0, size: 0 };
    /** @type {State} */
    const stored = (await settled(transaction.objectStore("state").get(0))) ?? fresh;
    const own = this.#state?.id === stored.id ? this.#state : undefined;
    if (own?.revision !== stored.revision) {
      const chunks = transaction.objectStore("chunks");
      const since = own && IDBKeyRange.lowerBound(own.revision, true);
      /** @type {Chunk[]} */
      const newer = await settled(since ? chunks.index("revision").getAll(since) : chunks.getAll());
      this.files.ftruncate(this.stream.fd, stored.size);
      for (const { index, bytes } of newer) {
        this.files.write(this.stream, bytes, 0, bytes.length, index * CHUNK);
      }
    }
    this.#changed.clear();
    // Another version of the site may have changed the database's schema.
    if (own?.site !== stored.site) this.reopen();
    return (this.#state = stored);
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {State} before
   */
  #save(transaction, before) {
    if (!this.#changed.size) return false;
    const { size } = this.files.stat(this.path);
    const revision = before.revision + 1;
    const chunks = transaction.objectStore("chunks");
    for (const index of this.#changed) {
      const buffer = new Uint8Array(CHUNK);
      const length = this.files.read(this.stream, buffer, 0, CHUNK, index * CHUNK);
      chunks.put({ index, revision, bytes: buffer.subarray(0, length) });
    }
    chunks.delete(IDBKeyRange.lowerBound(Math.ceil(size / CHUNK)));
    this.#state = { id: before.id, site: this.site, revision, size };
    transaction.objectStore("state").put(this.#state, 0);
    return true;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
