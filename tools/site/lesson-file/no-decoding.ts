// Stands in for web/runtime/loader/decoding.ts in the lesson's file, where the readers then ask for UTF-8.

export const decode = (bytes: Uint8Array): Promise<[Uint8Array]> => Promise.resolve([bytes]);
