// Just enough of the WebAssembly binary format to take sections apart and put them together.

export const CUSTOM_SECTION = 0;
export const CODE_SECTION = 10;
export const HEADER_BYTES = 8;

/** The number in LEB128 at `start`, and where it ends. */
export function readNumber(bytes: Buffer, start: number): [number, number] {
  let [value, end] = [0, start];
  for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) value |= ((byte = bytes.readUInt8(end++)) & 0x7f) << shift;
  return [value, end];
}

export function writeNumber(value: number): Buffer {
  return value < 0x80 ? Buffer.of(value) : Buffer.of((value & 0x7f) | 0x80, ...writeNumber(value >> 7));
}

/** The parts, after their total length. */
export function sized(...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  return Buffer.concat([writeNumber(content.length), content]);
}

export function sectionsOf(wasm: Buffer): { id: number; content: Buffer }[] {
  const sections = [];
  for (let at = HEADER_BYTES; at < wasm.length; ) {
    const [size, start] = readNumber(wasm, at + 1);
    sections.push({ id: wasm.readUInt8(at), content: wasm.subarray(start, start + size) });
    at = start + size;
  }
  return sections;
}

/** Function names are a quarter of the download. */
export function withoutCustomSections(wasm: Buffer): Buffer {
  const kept = sectionsOf(wasm).filter(({ id }) => id !== CUSTOM_SECTION);
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...kept.flatMap(({ id, content }) => [Buffer.of(id), sized(content)])]);
}
