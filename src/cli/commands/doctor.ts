import { runDiagnostics } from "../../setup/doctor.ts";
import type { Finding } from "../../setup/finding.ts";
import { defineCommand } from "../command.ts";
import { applyStyle, printResult } from "../terminal.ts";

const COLOURS = { ok: "green", note: "yellow", problem: "red" } as const;

export const command = defineCommand({
  flags: {},
  details:
    "Give it the flags that your client's configuration has. It may launch a temporary headless browser, but never\n" +
    "opens a session with yours, so it causes no prompt. It exits with 1 if there is a problem.",
  async run({ settings, output }) {
    const findings = await runDiagnostics(settings);
    printResult(output, { findings }, () => findings.map(formatFinding).join("\n"));
    // A check that timed out may still keep the process alive.
    process.stdout.write("", () => setImmediate(() => process.exit()));
    return findings.some(({ level }) => level === "problem") ? 1 : 0;
  },
});

function formatFinding({ subject, level, text, fix }: Finding): string {
  const body = [`${subject}: ${text}`, ...(fix ? [`Fix: ${fix}`] : [])].join("\n");
  return `${applyStyle(COLOURS[level], level.padEnd(8))}${body.replaceAll("\n", `\n${" ".repeat(8)}`)}`;
}
