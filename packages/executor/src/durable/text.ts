// Postgres cannot hold a NUL in text, and node:sqlite on Node 22 reads text only as far as one. So both stores keep
// NUL as U+0001 U+0001, and U+0001 as U+0001 U+0002, which leaves texts in the same order.
/* oxlint-disable no-control-regex */

export function toStoredText(text: string): string {
  // workerd stores the three bytes of a lone surrogate, and reads each back as a replacement character.
  const whole = text.replaceAll(/\p{Surrogate}/gu, "\ufffd".repeat(3));
  return whole.replaceAll(/[\0\x01]/g, (control) => (control === "\0" ? "\x01\x01" : "\x01\x02"));
}

export function fromStoredText(stored: string): string {
  if (!stored.includes("\x01")) return stored;
  return stored.replaceAll(/\x01[\x01\x02]/g, (pair) => (pair === "\x01\x01" ? "\0" : "\x01"));
}
