// What readable-stream words its errors with. Its own stand-ins print every object as `{}` and throw on a function.
export { show as inspect } from "../node-errors/errors.ts";

export function format(template: string, ...values: unknown[]): string {
  return template.replaceAll("%s", () => String(values.shift()));
}
