// Sets an input's files from transferred content, for a browser that cannot read tabwire's local paths.
import type { FileMetadata } from "../protocol.ts";
import { InjectedScriptError } from "../errors.ts";

let chunks: Blob[] = [];

/** A detached input, whose events the page never sees. */
export function createFileProbe(): Element {
  const probe = document.createElementNS("http://www.w3.org/1999/xhtml", "input");
  return Object.assign(probe, { type: "file", multiple: true });
}

/** The size of each file in `input`, or -1 where it is unreadable. A sandboxed browser may see a size but no content. */
export function readFileSizes(input: HTMLInputElement): Promise<number[]> {
  const readSize = async (file: File): Promise<number> => (await file.slice(0, 1).arrayBuffer(), file.size);
  return Promise.all([...(input.files ?? [])].map((file) => readSize(file).catch(() => -1)));
}

export function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** An `index` of 0 discards the chunks of an interrupted transfer. */
export function bufferFileChunk(index: number, base64: string): void {
  chunks.length = index;
  chunks.push(new Blob([decodeBase64(base64)]));
}

/** Splits the first `chunkCount` buffered chunks into `files`, and selects those in `input`. */
export function assignBufferedFiles(input: HTMLInputElement, files: FileMetadata[], chunkCount: number): void {
  const content = new Blob(chunks.slice(0, chunkCount));
  chunks = [];
  const expectedBytes = files.reduce((sum, { size }) => sum + size, 0);
  if (content.size !== expectedBytes)
    throw new InjectedScriptError(
      "internal",
      `The page received ${content.size} of ${expectedBytes} bytes. No file was selected.`,
    );
  const transfer = new DataTransfer();
  let offset = 0;
  for (const { name, type, size, lastModified } of files) {
    transfer.items.add(new File([content.slice(offset, offset + size)], name, { type, lastModified }));
    offset += size;
  }
  input.files = transfer.files;
  input.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  input.dispatchEvent(new Event("change", { bubbles: true }));
}
