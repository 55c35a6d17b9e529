// The JavaScript API for Node: the same, and it can keep a memory in a file.

import { SQLITE } from "./sqlite/backend.ts";
import { supplyFiles } from "./storage.ts";

export * from "./memory.ts";

supplyFiles(SQLITE);
