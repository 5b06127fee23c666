/** Stands in for the encoder that whatwg-url uses on queries, which here are always UTF-8. */
export function percentEncodeAfterEncoding(_encoding: string, text: string, alsoEncoded: string): string {
  return text.replace(/[^\w]/gu, (character) => {
    const code = character.codePointAt(0)!;
    if (code > 0x7f) return encodeURIComponent(character);
    const plain = code >= 0x20 && code < 0x7f && !alsoEncoded.includes(character);
    return plain ? character : `%${code.toString(16).toUpperCase().padStart(2, "0")}`;
  });
}
