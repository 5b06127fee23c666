import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const domException = defineCases("surface/dom-exception", [
  {
    name: "its name, message and code",
    code: program`return [new DOMException(), new DOMException('m'), new DOMException('m', 'AbortError'), new DOMException(null, 'Mine')].map((e) => [e.name, e.message, e.code, String(e)])`,
  },
  {
    name: "every legacy code",
    code: program`return ['IndexSize', 'HierarchyRequest', 'WrongDocument', 'InvalidCharacter', 'NoModificationAllowed', 'NotFound', 'NotSupported', 'InUseAttribute', 'InvalidState', 'Syntax', 'InvalidModification', 'Namespace', 'InvalidAccess', 'TypeMismatch', 'Security', 'Network', 'Abort', 'URLMismatch', 'QuotaExceeded', 'Timeout', 'InvalidNodeType', 'DataClone', 'Operation'].map((name) => new DOMException('', name + 'Error').code)`,
  },
  { name: "its constants", code: program`return [{ ...DOMException }, { ...DOMException.prototype }]` },
  {
    name: "it inherits from Error but the engine does not count it as one",
    code: program`const e = new DOMException('m'); return [e instanceof Error, Error.isError(e), Object.prototype.toString.call(e)]`,
  },
  {
    name: "its fields are its own and read-only",
    code: program`const e = new DOMException('m', 'N'); return [Object.keys(e), Object.getOwnPropertyDescriptor(e, 'name'), Reflect.set(e, 'message', 'x')]`,
  },
  {
    name: "its stack starts with its text and can be replaced",
    code: program`const e = new DOMException('m', 'N'); const first = e.stack.split('\n')[0]; e.stack = 'mine'; return [first, JSON.stringify(e)]`,
  },
  {
    name: "a subclass keeps the fields",
    code: program`class Mine extends DOMException { extra = 1 } const e = new Mine('m', 'TimeoutError'); return [e.code, e.extra, e instanceof Mine, e instanceof DOMException]`,
  },
]);
