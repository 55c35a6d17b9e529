// Loads web/lazy/backstage at its first use.

type Tasks = Record<string, ((text: string, more: unknown) => string) | undefined>;

let bundle: Promise<Tasks> | undefined;

/** Rejects with a sentence. */
export async function perform(task: string, text: string, more: unknown): Promise<string | undefined> {
  bundle ??= import("./palimpsest-backstage.js").then((found) => found.default().then(() => found as unknown as Tasks));
  const loaded = await bundle.catch((error: unknown) => {
    bundle = undefined;
    throw error;
  });
  return loaded[task]?.(text, more);
}
