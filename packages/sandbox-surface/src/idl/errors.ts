const classes = new Map<unknown, ErrorConstructor>(
  Object.entries({ EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError }),
);

/** The language's own subclass of `Error` with this name. */
export function errorClassNamed(name: unknown): ErrorConstructor | undefined {
  return classes.get(name);
}
