// Loads web/backstage at its first use.

type Bundle = { default(): Promise<unknown> } & Record<string, ((text: string, more: unknown) => string) | undefined>;

let bundle: Promise<Bundle> | undefined;

/** Rejects with a sentence. */
export async function perform(task: string, text: string, more: unknown): Promise<string | undefined> {
  bundle ??= (import(new URL("palimpsest-backstage.js", import.meta.url).href) as Promise<Bundle>).then((found) => found.default().then(() => found));
  const loaded = await bundle.catch((error: unknown) => {
    bundle = undefined;
    throw error;
  });
  return loaded[task]?.(text, more);
}
