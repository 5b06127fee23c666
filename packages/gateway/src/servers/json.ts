/** Puts quotation marks round each integer of valid JSON that a double would round, such as a 19-digit id. */
function quoteLongIntegers(json: string): string {
  if (!/\d{16}/.test(json)) return json;
  let inString = false;
  return json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') inString = !inString;
    return !inString && /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
  });
}

/** The same for a message on the wire, where only a tool's structured result may change type. */
export const keepDigits = (message: string): string =>
  message.includes('"structuredContent"') ? quoteLongIntegers(message) : message;

/** `undefined` for text that is not JSON. */
export function parseExactly(text: string): unknown {
  // Most prose can be told at its first character, which is far cheaper than an exception.
  if (!/^\s*[[{"\dtfn-]/.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    const quoted = quoteLongIntegers(text);
    return quoted === text ? value : JSON.parse(quoted);
  } catch {
    return undefined;
  }
}
