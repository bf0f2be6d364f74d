// Tables, sheets and the like in IndexedDB: each a header and a list of entries that only grows.
//
// Headers and entries are JSON that Python wrote. They stay text, since a seed is too large for a number here.

/**
 * @typedef {{id: string, kind: string, header: string, entries: string[]}} Stored
 * @typedef {{id: string, after: number | null, kind?: string, header?: string, entries: string[] | null}} Write
 *   Entries to follow the first `after`. A new document has no `after`, and one to delete no `entries`.
 */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} id */
const linesOf = (id) => IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);

function openDatabase() {
  const opening = indexedDB.open("eldest", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("documents", { keyPath: "id" });
    // Under [id, 0] is a header, and under [id, 1] the first entry.
    opening.result.createObjectStore("lines");
  };
  return result(opening);
}

class Overtaken extends Error {}

class DiskStore {
  lasting = true;
  #database;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(documents: IDBObjectStore, lines: IDBObjectStore) => Promise<T>} work
   */
  async #transact(mode, work) {
    const begin = () => this.#database.transaction(["documents", "lines"], mode, { durability: "strict" });
    let transaction;
    try {
      transaction = begin();
    } catch {
      // Safari closes the database of a page that has been in the background.
      this.#database = await openDatabase();
      transaction = begin();
    }
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new Error("The transaction was given up."));
    });
    try {
      const outcome = await work(transaction.objectStore("documents"), transaction.objectStore("lines"));
      const failure = await ended;
      if (failure) throw failure;
      return outcome;
    } catch (error) {
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
      throw transaction.error ?? error;
    }
  }

  /** How many entries each document has. @returns {Promise<Map<string, number>>} */
  async revisions() {
    const all = await this.#transact("readonly", (documents) => result(documents.getAll()));
    return new Map(all.map(({ id, revision }) => [id, revision]));
  }

  /** @param {string} id @returns {Promise<Stored | null>} */
  read(id) {
    return this.#transact("readonly", async (documents, lines) => {
      const found = await result(documents.get(id));
      const [header, ...entries] = await result(lines.getAll(linesOf(id)));
      return found ? { id, kind: found.kind, header, entries } : null;
    });
  }

  /** All of the writes or none. It is false if another tab has changed one of the documents. @param {Write[]} writes */
  async commit(writes) {
    try {
      await this.#transact("readwrite", async (documents, lines) => {
        for (const { id, after, kind, header, entries } of writes) {
          const found = await result(documents.get(id));
          if ((found?.revision ?? null) !== after) throw new Overtaken();
          if (entries) {
            documents.put({ id, kind, ...found, revision: (after ?? 0) + entries.length });
            if (!found) lines.add(header, [id, 0]);
            for (const [index, entry] of entries.entries()) lines.add(entry, [id, (after ?? 0) + index + 1]);
          } else {
            documents.delete(id);
            lines.delete(linesOf(id));
          }
        }
      });
      return true;
    } catch (error) {
      if (error instanceof Overtaken) return false;
      throw error;
    }
  }
}

/** For a browser that lets nothing be stored. It lasts as long as the page. */
class MemoryStore {
  lasting = false;
  /** @type {Map<string, Stored>} */
  #documents = new Map();

  async revisions() {
    return new Map([...this.#documents].map(([id, { entries }]) => [id, entries.length]));
  }

  /** @param {string} id */
  async read(id) {
    return this.#documents.get(id) ?? null;
  }

  /** @param {Write[]} writes */
  async commit(writes) {
    for (const { id, kind = "", header = "", entries } of writes) {
      const found = this.#documents.get(id) ?? { id, kind, header, entries: [] };
      if (entries) this.#documents.set(id, { ...found, entries: [...found.entries, ...entries] });
      else this.#documents.delete(id);
    }
    return true;
  }
}

/** @type {Promise<DiskStore | MemoryStore> | undefined} */
let opened;

export function openStore() {
  opened ??= Promise.resolve()
    .then(openDatabase)
    .then(
      (database) => new DiskStore(database),
      () => new MemoryStore(),
    );
  return opened;
}
