import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const offering = (...names: string[]) => [
  { name: "codemode", tools: Object.fromEntries(names.map((name) => [name, "id" as const])) },
];

export const toolNames = defineCases("contract/tool names", [
  { name: "a hyphen becomes an underscore", code: program`return codemode.list_issues({})`, since: "0.2.2" },
  { name: "a dot becomes an underscore", code: program`return codemode.files_read({})`, since: "0.2.2" },
  { name: "a reserved word gains a trailing underscore", code: program`return codemode.delete_({})`, since: "0.2.2" },
  {
    name: "a leading digit gains an underscore, and a space becomes one",
    code: program`return codemode._3d_render({})`,
    since: "0.2.2",
  },
  {
    name: "only one spelling of a name is offered",
    code: program`return [await attempt(() => codemode['list-issues']({})), await attempt(() => codemode.list_issues({})), await attempt(() => codemode.delete({}))]`,
  },
  {
    name: "other characters are dropped",
    code: program`return [await codemode.usersid(1), await codemode.caf(2), await codemode.$ref(3)]`,
    providers: offering("users/{id}", "café", "$ref"),
  },
  {
    name: "a name with nothing left is an underscore",
    code: program`return codemode._(1)`,
    providers: offering("工具"),
  },
  { name: "an empty name is an underscore", code: program`return codemode._(1)`, providers: offering("") },
  { name: "a digit uncovered by a dropped character", code: program`return codemode._1(1)`, providers: offering("#1") },
  {
    name: "words that only old JavaScript reserved",
    code: program`return Promise.all(['int_', 'goto_', 'native_', 'let_', 'await_', 'eval_', 'undefined_', 'undefined', 'async', 'of'].map((name) => attempt(() => codemode[name](name))))`,
    providers: offering("int", "goto", "native", "let", "await", "eval", "undefined", "async", "of"),
  },
  {
    name: "every kind of white space becomes an underscore",
    code: program`return codemode.a_b_c_d(1)`,
    providers: offering("a\tb\nc\u00a0d"),
  },
  {
    name: "names keep their case",
    code: program`return [await codemode.getUser(1), await codemode.getuser(2)]`,
    providers: offering("getUser", "getuser"),
  },
  {
    name: "a tool may take a name that objects inherit",
    code: program`return [await codemode.toString(1), await codemode.constructor(2), await codemode.hasOwnProperty(3)]`,
    providers: offering("toString", "constructor", "hasOwnProperty"),
  },
  { name: "a tool may be called then", code: program`return codemode.then(1)`, providers: offering("then") },
  {
    name: "two names that collide are refused",
    code: program`return codemode.a_b(1)`,
    providers: offering("a-b", "a.b"),
    fails: true,
    since: "0.3.7",
  },
  {
    name: "a name that collides with its own clean form is refused",
    code: program`return 1`,
    providers: offering("class_", "class"),
    fails: true,
    since: "0.3.7",
  },
  {
    name: "of two names that collide the last used to win",
    code: program`return codemode.a_b(1)`,
    providers: offering("a-b", "a.b"),
    until: "0.3.7",
  },
  {
    name: "the same name in two providers is no collision",
    code: program`return [await a.x_y(1), await b.x_y(2)]`,
    providers: [
      { name: "a", tools: { "x-y": "id" } },
      { name: "b", tools: { "x.y": "id" } },
    ],
  },
]);
