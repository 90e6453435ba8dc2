import type { ToolResponse } from "../engine/types.ts";

export type ContentBlock = { type: "text"; text: string } | { type: "image"; data: string; mimeType: string };

/**
 * Converts a reply to content blocks for a model. Notes get a separate block, so that the first block contains only the
 * result.
 */
export function toContentBlocks({ text, image, notes }: ToolResponse): ContentBlock[] {
  return [
    { type: "text", text: text || "Done." },
    ...(image ? [{ type: "image" as const, ...image }] : []),
    ...(notes?.length ? [{ type: "text" as const, text: notes.map((note) => `Note: ${note}`).join("\n") }] : []),
  ];
}
