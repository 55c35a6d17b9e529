// What a memory and a recall ask of the place that keeps them: IndexedDB in a browser, or a file in Node.

import type { Engine, Notebook } from "palimpsest-js-engine";
import { failure } from "./errors.ts";
import type { Outcome, Request } from "./protocol.ts";
import type { Erasure } from "./types.ts";

/** With neither, nothing is stored. */
export interface Place {
  /** In a browser, keeps it in IndexedDB under this name. */
  name?: string;
  /** In Node, keeps it in this SQLite file, which is made if need be. */
  path?: string;
}

/** @internal */
export interface Storage {
  /** Takes in what others have stored, where that needs no waiting. */
  beforeRead?(): void;
  refresh(): Promise<void>;
  /** Lets the commits that are under way finish. */
  close(): Promise<void>;
}

/** @internal One try at a request. */
export interface Attempt {
  request: Request;
  /** To be called just before. It throws if the request has been stopped meanwhile. */
  onTurn: () => void;
  now: () => number;
}

/** @internal */
export interface Listeners {
  /** Another tab has deleted or upgraded it, or the browser has cleared it. */
  onLost: () => void;
  /** With the erasure, unless it was somebody else's and no word of its target has come. */
  onErased: (erasure: Erasure | undefined) => void;
}

/** @internal */
export interface FactStorage extends Storage {
  commit(attempt: Attempt): Promise<Outcome>;
}

/** @internal Each callback runs within the transaction, once the notebook has caught up. */
export interface NoteStorage extends Storage {
  /** Stores the texts that `rehearse` gives, and gives their ids. */
  add(rehearse: () => string[]): Promise<number[]>;
  /** Gives how many ids `choose` gave. */
  erase(choose: () => number[]): Promise<number>;
}

/** @internal `where` is a name or a path. */
export interface Backend {
  facts(engine: Engine, where: string, listeners: Listeners): Promise<FactStorage>;
  notes(notebook: Notebook, where: string, onLost: () => void): Promise<NoteStorage>;
}

let files: Backend | undefined;

/** @internal For the entry for Node, so that nothing of SQLite reaches a browser. */
export function supplyFiles(backend: Backend): void {
  files = backend;
}

/** @internal */
export function locate({ name, path }: Place, browser: Backend): { backend: Backend; where: string } | undefined {
  if (path === undefined) return name === undefined ? undefined : { backend: browser, where: name };
  if (name !== undefined) throw failure("input", "give name, in a browser, or path, in Node, but not both");
  if (!files) throw failure("input", "path needs Node, and the npm package or memory-node.js; in a browser, give name");
  return { backend: files, where: path };
}
