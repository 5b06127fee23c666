export * from "@cloudflare/codemode/ai";
