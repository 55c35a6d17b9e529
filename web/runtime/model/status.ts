// What every widget on the page is told about the one model. See `Status` in web/views/model.

import type { Backend, Code } from "./types.ts";

export interface Status {
  phase: "idle" | "preparing" | "downloading" | "merging" | "starting" | "checking" | "ready";
  name: string;
  /** Known only of a preset. */
  skill: "general" | "notes" | undefined;
  host: string;
  megabytesDone: number;
  megabytes: number;
  percentMerged: number;
  backend: Backend["kind"] | "";
  detail: string;
  context: number;
  /** Tokens a second in the last call, or 0 before there has been one. */
  promptRate: number;
  generateRate: number;
  /** In seconds: how long a server has said nothing, and how much longer its rate limit asks us to wait. */
  silence: number;
  pause: number;
  /** Why the last load or call failed. */
  fault: Code | undefined;
  faultDetail: string;
  faultKorean: string;
  /** What the reader should know of a model that works all the same. */
  notices: Code[];
  /** The presets that are in the browser's cache, with an empty name for any other file. */
  kept: string[];
}

export const IDLE: Omit<Status, "kept"> = {
  phase: "idle",
  name: "",
  skill: undefined,
  host: "",
  megabytesDone: 0,
  megabytes: 0,
  percentMerged: 0,
  backend: "",
  detail: "",
  context: 0,
  promptRate: 0,
  generateRate: 0,
  silence: 0,
  pause: 0,
  fault: undefined,
  faultDetail: "",
  faultKorean: "",
  notices: [],
};

export const status: Status = { ...IDLE, kept: [] };
export type Watcher = (now: Status) => void;
export const watchers = new Set<Watcher>();

export function report(change: Partial<Status>): void {
  const before = JSON.stringify(status);
  if (JSON.stringify(Object.assign(status, change)) !== before) for (const watcher of watchers) watcher(status);
}

export function reportProgress(done: number, total: number, host: string): void {
  report({ phase: done < 0 ? "preparing" : "downloading", host, megabytesDone: Math.max(0, Math.round(done / 1e6)), megabytes: Math.round(total / 1e6) });
}
