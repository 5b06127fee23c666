/** What upstream will not use as a method's name: JavaScript's reserved words, past and present. */
const reservedWords = new Set(
  `abstract arguments await boolean break byte case catch char class const continue debugger default delete do double
  else enum eval export extends false final finally float for function goto if implements import in instanceof int
  interface let long native new null package private protected public return short static super switch synchronized
  this throw throws transient true try typeof undefined var void volatile while with yield`.split(/\s+/),
);

/** The name by which a program calls a tool. It must be the one in the types that upstream shows the model. */
export function methodName(toolName: string): string {
  const name = toolName.replace(/[^\w$]/g, (character) => (/[-.\s]/.test(character) ? "_" : ""));
  if (name === "" || /^\d/.test(name)) return `_${name}`;
  return reservedWords.has(name) ? `${name}_` : name;
}
