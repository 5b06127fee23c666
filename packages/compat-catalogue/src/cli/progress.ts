/** Returns a function to call for each finished step. It counts in place on a terminal, and by quarters elsewhere. */
export function createProgress(label: string, total: number): () => void {
  let done = 0;
  const quarter = Math.max(Math.ceil(total / 4), 100);
  return () => {
    done++;
    if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${label} ${done}/${total}` : "\r\x1b[K");
    else if (done % quarter === 0) process.stderr.write(`${label} ${done}/${total}\n`);
  };
}
