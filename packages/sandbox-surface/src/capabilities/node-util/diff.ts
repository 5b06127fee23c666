/** 1 marks an item that only the first sequence has, -1 one that only the second has, 0 one of both. */
export type Edit = [operation: -1 | 0 | 1, item: string];

interface Path {
  /** How much of the first sequence the path has used. */
  readonly x: number;
  readonly edit?: Edit;
  readonly previous?: Path;
}

/** The shortest edit script, by Myers's algorithm: for each diagonal, keep the path that gets furthest. */
export function shortestEdit(first: ArrayLike<string>, second: ArrayLike<string>): Edit[] {
  const furthest = new Map<number, Path>();
  function step(diagonal: number): Path {
    const [left, above] = [furthest.get(diagonal - 1), furthest.get(diagonal + 1)];
    if (above && (!left || left.x < above.x)) {
      return { x: above.x, edit: [-1, second[above.x - diagonal - 1]!], previous: above };
    }
    return left ? { x: left.x + 1, edit: [1, first[left.x]!], previous: left } : { x: 0 };
  }
  for (let distance = 0; ; distance++) {
    for (let diagonal = -distance; diagonal <= distance; diagonal += 2) {
      let path = step(diagonal);
      while (path.x < first.length && first[path.x] === second[path.x - diagonal]) {
        path = { x: path.x + 1, edit: [0, first[path.x]!], previous: path };
      }
      furthest.set(diagonal, path);
      if (path.x < first.length || path.x - diagonal < second.length) continue;
      const edits: Edit[] = [];
      for (let at: Path | undefined = path; at?.edit; at = at.previous) edits.push(at.edit);
      return edits.reverse();
    }
  }
}
