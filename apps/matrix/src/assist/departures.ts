/** The cases of the catalogue whose data `assist` is meant to change, by the reason. */
export const departures: Readonly<Record<string, readonly string[]>> = {
  "An entry or a last expression that upstream drops": [
    "contract/program shapes/an empty statement after the last expression hides it",
    "contract/program shapes/an early return hides the last expression",
    "contract/program shapes/two function declarations are not called",
    "contract/program shapes/an arrow function after a statement is a value, not a call",
    "contract/program shapes/export default of an object is read as a block",
  ],
  "A namespace lists its tools": [
    "contract/providers/any name reads as an async function",
    "contract/providers/a namespace lists no tools",
    "contract/providers/a property set on a namespace is kept",
  ],
  "The program returns the text of an error, which says more": [
    "contract/providers/a tool belongs to its own provider",
    "contract/providers/a provider with no tools",
    "contract/environment/an inherited name is not a tool",
    "contract/providers/an unknown tool is an error in the program",
    "contract/tool names/only one spelling of a name is offered",
    "contract/tool names/words that only old JavaScript reserved",
    "contract/tool calls/a nested program fails on its own",
  ],
  "A tool's error keeps its name and message": [
    "contract/tool calls/a tool's error arrives as a plain Error",
    "contract/tool calls/a tool that throws before its first await",
    "contract/tool calls/a tool that throws an object",
    "contract/connectors/a tool that throws an object",
  ],
  "A Buffer stays a Buffer": [
    "contract/tool values/bytes go out",
    "node/buffer/a buffer reaches a tool as JSON and the result as bytes",
  ],
  "Logs are readable": [
    "contract/logs/a value that cannot be made text throws",
    "surface/edges/the console's timers are ordinary members",
    "surface/edges/a console timer or counter turns its label into text",
  ],
  "Relative paths lead to /tmp": [
    "node/bundle//bundle lists the modules in their order, and then the program",
    "node/bundle/nothing in /bundle can be changed",
    "node/bundle/a copy in /tmp can be",
    "node/path/the working directory is the root",
    "node/url/paths become file URLs",
    "node/fs/nothing of the host's is there",
    "node/fs/only /tmp can be written",
    "node/fs/nothing outside /tmp can be removed, there or not",
    "node/fs/the empty path is the working directory",
  ],
  "The program tests that a part of Node is missing": [
    "contract/environment/import.meta can be read",
    "contract/environment/there is no module scope of Node's",
    "node/modules/process has six members",
    "node/modules/getBuiltinModule gives a default export at once",
    "node/modules/a module that workerd lacks is refused",
    "node/module/require refuses a module that workerd lacks",
  ],
};
