// Chooses between the GPU and the CPU, and trusts the GPU only after a check.

import { Fault, type Backend, type Code } from "./types.ts";

export type Device = "auto" | "gpu" | "cpu";

interface Gpu {
  requestAdapter(): Promise<{ features: Set<string> } | null>;
}

/** With the reason, if it is on the CPU although the reader did not ask for that. */
export async function place(weights: Blob, device: Device, onCheck: () => void, signal: AbortSignal): Promise<[Backend, Code?]> {
  const { start } = await import("./runtime.ts");
  let reason = device === "cpu" ? undefined : await whyNotGpu(device);
  if (device !== "cpu" && !reason) {
    const backend = await start(weights, true, signal).catch((error: unknown) => {
      if (error instanceof Fault && ["stopped", "worker"].includes(error.code)) throw error;
    });
    if (backend?.kind === "cpu") return [backend, "gpu-failed"];
    onCheck();
    if (backend && (await backend.canCount())) return [backend];
    await backend?.close();
    reason = "gpu-failed";
  }
  return [await start(weights, false, signal), reason];
}

async function whyNotGpu(device: Device): Promise<Code | undefined> {
  // Its WebGPU waits 100 ms for each result, which is far slower than its CPU.
  if (device === "auto" && navigator.userAgent.includes("Firefox/")) return "firefox";
  const adapter = await (navigator as { gpu?: Gpu }).gpu?.requestAdapter().catch(() => null);
  return adapter ? (adapter.features.has("shader-f16") ? undefined : "no-f16") : "no-webgpu";
}
