import "./workers.js";

export * from "@cloudflare/codemode";
