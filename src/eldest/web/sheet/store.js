// One open sheet, as this browser holds it: the server's last word, the unsent edits, and what can be redone.

import { follow } from "../shared/live.js";
import { say } from "../shared/messages.js";
import { recall, remember } from "../shared/storage.js";
import { Outbox, pathOf } from "./outbox.js";
import { withPending } from "./pending.js";
import { copyOf, saveCopy } from "./saved.js";

/** @import {Change, Entry, Sheet} from "./types.js" */

/** With a good signal an edit is stored sooner than this, and is not worth showing as unsent. */
const PROMPT_MS = 300;
const MOST_REDOS = 50;

export class SheetStore {
  #listening = new AbortController();
  #socket;
  #connected = true;
  #fresh = false;
  #lateness = 0;
  #late = true;
  /** Why the server will not show this sheet. */
  gone = "";

  /**
   * @param {string} id
   * @param {string | undefined} token
   * @param {() => void} onChange
   */
  constructor(id, token, onChange) {
    this.id = id;
    this.token = token;
    this.onChange = onChange;
    this.sheet = copyOf(id);
    this.outbox = new Outbox(id, token, {
      onSheet: (sheet) => this.#take(sheet),
      onChange: () => this.onChange(),
    });
    this.#socket = follow(`${pathOf(id)}/live`, {
      onMessage: (message) => {
        this.#take(message.state);
        onChange();
      },
      onConnection: (connected) => {
        this.#connected = connected;
        if (connected) this.outbox.send();
        onChange();
      },
      onEnd: (refusal) => {
        this.gone = say(refusal, "detail");
        onChange();
      },
    });
    addEventListener("storage", onChange, { signal: this.#listening.signal });
    this.outbox.send();
  }

  close() {
    this.#socket.close();
    this.outbox.close();
    this.#listening.abort();
    this.onChange = () => {};
  }

  get offline() {
    return !this.#connected || this.outbox.failing;
  }

  /** How many edits have been waiting long enough to be shown as unsent. */
  get unsent() {
    const { queue } = this.outbox;
    return this.#late || this.offline || queue[0]?.refused ? queue.length : 0;
  }

  /** @returns {Entry[]} */
  get entries() {
    return this.sheet ? withPending(this.sheet, this.outbox.edits).entries : [];
  }

  /** What a new entry would follow. The server asks before it lets one follow anything else. */
  get lastId() {
    return this.entries[this.entries.length - 1]?.id ?? "";
  }

  /** @param {Sheet} sheet */
  #take(sheet) {
    if (this.#fresh && this.sheet && sheet.revision < this.sheet.revision) return;
    this.sheet = sheet;
    this.#fresh = true;
    saveCopy(sheet);
  }

  /** @param {Change} change */
  write(change) {
    if (change.do === "add") this.#undone = [];
    return this.#write(change);
  }

  /** @param {Change} change */
  #write(change) {
    if (!this.outbox.queue.length) {
      this.#late = false;
      clearTimeout(this.#lateness);
      this.#lateness = setTimeout(() => {
        this.#late = true;
        this.onChange();
      }, PROMPT_MS);
    }
    return this.outbox.write(change);
  }

  /** Each undone entry, with the id of the one that it followed. @returns {Change[]} */
  get #undone() {
    return recall(`sheet.${this.id}.undone`, []);
  }

  set #undone(changes) {
    remember(`sheet.${this.id}.undone`, changes.slice(-MOST_REDOS));
  }

  /** An entry can be put back only where it was. */
  get canRedo() {
    return this.#undone.pop()?.after === this.lastId;
  }

  async undo() {
    const { entries } = this;
    const last = entries.pop();
    if (!last) return null;
    const after = entries.pop()?.id ?? "";
    this.#undone = [...this.#undone, { do: "add", form: last.form, facts: last.facts, after }];
    // Nothing is sent while a refusal waits, so an entry behind one need only leave the queue.
    const { queue, edits } = this.outbox;
    const held = queue[0]?.refused && edits.find((edit) => edit.id === last.id);
    if (!held) return this.#write({ do: "remove", entry: last.id });
    this.outbox.discard([held]);
    return null;
  }

  async redo() {
    const undone = this.#undone;
    const change = this.canRedo && undone.pop();
    if (!change) return null;
    const written = this.#write(change);
    // The entry comes back under a new id, which the next one to be redone must follow.
    const next = undone.pop();
    this.#undone = next ? [...undone, { ...next, after: this.lastId }] : [];
    return written;
  }
}
