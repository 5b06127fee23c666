export * from "@cloudflare/codemode";
