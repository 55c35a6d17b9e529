/** A fault that arises before any Rust has run, so it has to be worded here. */
export class Failure extends Error {
  readonly korean: string;

  constructor(english: string, korean: string) {
    super(english);
    this.korean = korean;
  }

  static toLoad(url: string, cause: unknown): Failure {
    const reason = cause instanceof Error ? cause.message : String(cause);
    return new Failure(`Could not load ${url} (${reason}).`, `${url} 파일을 불러오지 못했습니다 (${reason}).`);
  }
}

export function describe(error: unknown, lang: string): string {
  // A module that is loaded late has a copy of the class, so `instanceof` would miss its faults.
  const { korean } = Object(error) as Partial<Failure>;
  if (korean && /^ko\b/i.test(lang)) return korean;
  return error instanceof Error ? error.message : String(error);
}
