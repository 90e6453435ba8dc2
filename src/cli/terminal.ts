import { fstatSync } from "node:fs";
import type { TabwireError } from "../utils/errors.ts";
import { escapeUnsafeCharacters } from "../engine/redaction/secret-redactor.ts";

export type OutputFormat = "text" | "json";

function writeLine(stream: NodeJS.WriteStream, text: string): void {
  // A reader such as `head` may close the pipe early, which is not a failure.
  if (stream.listenerCount("error") === 0)
    stream.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? undefined : 1));
  // JSON.stringify escapes only C0 controls. These escapes of the other unsafe characters parse to the same value.
  const escaped = text.replace(/[\x7f-\uffff]+/g, escapeUnsafeCharacters);
  stream.write(escaped.endsWith("\n") ? escaped : `${escaped}\n`);
}

export function printLine(text: string): void {
  writeLine(process.stdout, text);
}

/** Prints notes and progress to stderr, because they are not part of the result. */
export function printNote(text: string): void {
  writeLine(process.stderr, applyStyle("dim", text, process.stderr));
}

export function printError(error: TabwireError, format: OutputFormat): void {
  const code = applyStyle("red", error.code, process.stderr);
  writeLine(process.stderr, format === "json" ? JSON.stringify({ error }) : error.toText().replace(error.code, code));
}

/** Prints a value as JSON or in its text form. */
export function printResult<Value>(format: OutputFormat, value: Value, text: (value: Value) => string): void {
  printLine(format === "json" ? JSON.stringify(value) : text(value));
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

/** Styles `text` only on a colour TTY. `hasColors` respects NO_COLOR and TERM. */
export function applyStyle(
  style: keyof typeof STYLES,
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  return stream.isTTY && stream.hasColors() ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

export function canPrompt(): boolean {
  // The `fstatSync` check avoids the cost of opening the streams in a piped command.
  return fstatSync(2).isCharacterDevice() && process.stderr.isTTY === true && process.stdin.isTTY === true;
}

export async function promptForLine(question: string): Promise<string> {
  const { createInterface } = await import("node:readline/promises");
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  lines.on("SIGINT", () => process.exit(130));
  try {
    return (await lines.question(`${question} `)).trim();
  } catch {
    // Ctrl+D.
    return process.exit(130);
  } finally {
    lines.close();
  }
}

export async function promptForConfirmation(question: string): Promise<boolean> {
  return /^y(es)?$/i.test(await promptForLine(`${question} [y/N]`));
}
