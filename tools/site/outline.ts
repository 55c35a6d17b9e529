// A few straight lines that stay just above a measured curve.

/** The curve through the points at `kept`, at every one of `xs`. */
function through(xs: number[], ys: number[], kept: number[]): number[] {
  return xs.map((x, at) => {
    const [from = at, to = at] = [kept.findLast((it) => it <= at), kept.find((it) => it >= at)];
    const [left = 0, right = 0, low = 0, high = 0] = [xs[from], xs[to], ys[from], ys[to]];
    return from === to ? low : low + ((high - low) * (x - left)) / (right - left);
  });
}

/** The heights at `kept` of lines that no point is above. */
export function ceiling(xs: number[], ys: number[], kept: number[]): number[] {
  const lines = through(xs, ys, kept);
  const excess = (from = 0, to = 0): number => Math.max(0, ...ys.slice(from, to).map((y, at) => y - (lines[from + at] ?? 0)));
  return kept.map((at, corner) => (ys[at] ?? 0) + Math.max(excess(kept[corner - 1] ?? at, at), excess(at, kept[corner + 1])));
}

/** The positions in `xs` at which to keep all these curves. The point that is missed least is dropped, again and again. */
export function corners(xs: number[], curves: number[][], most: number): number[] {
  const waste = (kept: number[]): number =>
    curves.reduce((sum, ys) => {
      const raised = ceiling(xs, ys, kept);
      const lines = through(xs, xs.map((_, at) => raised[kept.indexOf(at)] ?? 0), kept);
      return lines.reduce((all, line, at) => all + (line - (ys[at] ?? 0)) ** 2, sum);
    }, 0);
  let kept = [...xs.keys()];
  while (kept.length > most) {
    const options = kept.slice(1, -1).map((dropped) => kept.filter((at) => at !== dropped));
    kept = options.reduce((best, option) => (waste(option) < waste(best) ? option : best));
  }
  return kept;
}
