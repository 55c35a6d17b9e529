import type { Backend, Storage } from "../storage.ts";
import { FactsInFile } from "./facts.ts";
import { StoreFile } from "./file.ts";
import { NotesInFile } from "./notes.ts";

export const SQLITE: Backend = {
  facts: (engine, path, listeners) => loaded(path, (file) => new FactsInFile(engine, file, listeners)),
  notes: (notebook, path) => loaded(path, (file) => new NotesInFile(notebook, file)),
};

async function loaded<Kept extends Storage>(path: string, keep: (file: StoreFile) => Kept): Promise<Kept> {
  const file = await StoreFile.open(path);
  try {
    const kept = await file.patiently(() => keep(file));
    await kept.refresh();
    file.finishErasures();
    return kept;
  } catch (error) {
    await file.close();
    throw error;
  }
}
