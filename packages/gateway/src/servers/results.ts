// What a program gets for a server's answer.
import type { CallToolResult, ContentBlock, ReadResourceResult } from "@modelcontextprotocol/client";
import { isRecord } from "../values.ts";
import { parseExactly } from "./json.ts";

export const invalidAnswer = "The server answered, so it may have acted, but its answer is not valid MCP.";

function valueOfText(text: string): unknown {
  // A commit's short hash, such as 1234e56, is also a JSON number.
  if (/^\s*\d+e\d+\s*$/i.test(text)) return text;
  const parsed = parseExactly(text);
  return parsed === undefined ? text : parsed;
}

function valueOfResource(resource: ReadResourceResult["contents"][number]): unknown {
  if ("text" in resource) return valueOfText(resource.text);
  const { blob, mimeType = "" } = resource;
  const [type] = /^(?:image|audio)(?=\/)/.exec(mimeType) ?? [];
  return type ? { type, data: blob, mimeType } : resource;
}

function valueOfBlock(block: ContentBlock): unknown {
  if (block.type === "text") return valueOfText(block.text);
  if (block.type === "resource") return valueOfResource(block.resource);
  return block.type === "resource_link" ? block : { type: block.type, data: block.data, mimeType: block.mimeType };
}

const oneOrAll = (values: unknown[]): unknown => (values.length > 1 ? values : values[0]);

/** Structured content has no place for a screenshot that comes with it, so that is added as `attachments`. */
function withAttachments(structured: unknown, content: readonly ContentBlock[]): unknown {
  const media = content.filter((block) => block.type === "image" || block.type === "audio");
  if (media.length === 0 || !isRecord(structured)) return structured;
  const json = JSON.stringify(structured);
  const attachments = media.filter(({ data }) => !json.includes(data)).map(valueOfBlock);
  return attachments.length > 0 ? { attachments, ...structured } : structured;
}

/** Structured content, else parsed JSON, else text. Several parts are a list, unless they are all prose. */
export function valueOfCall({ content, structuredContent, isError }: CallToolResult): unknown {
  const texts = content.filter((block) => block.type === "text").map(({ text }) => text);
  if (isError) {
    const detail = structuredContent === undefined ? "" : JSON.stringify(structuredContent);
    const isRepeated = texts.some((text) => JSON.stringify(parseExactly(text)) === detail);
    throw new Error([...texts, isRepeated ? "" : detail].join("\n").trim() || "The tool failed, and did not say why.");
  }
  if (structuredContent != null) return withAttachments(structuredContent, content);
  const values = content.map(valueOfBlock);
  const isProse =
    content.length > 1 && values.every((value, index) => value === texts[index]) && texts.length === content.length;
  return isProse ? texts.join("\n") : oneOrAll(values);
}

export const valueOfRead = ({ contents }: ReadResourceResult): unknown => oneOrAll(contents.map(valueOfResource));
