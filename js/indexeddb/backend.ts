import type { Backend } from "../storage.ts";
import { StoredFacts } from "./facts.ts";
import { StoredNotes } from "./notes.ts";

export const INDEXED_DB: Backend = { facts: (...given) => StoredFacts.open(...given), notes: (...given) => StoredNotes.open(...given) };
