// A child cannot leave a job object that forbids breakaway, but a process that WMI creates is not in the caller's job.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ignoreError } from "../../utils/async.ts";
import { connectSocket, parseRecord, readRecordText, getHubRecordPath } from "../discovery-file.ts";
import { spawnDetached } from "./spawn.ts";

const WMI_TIMEOUT_MS = 15_000;
const CREATE_UNICODE_ENVIRONMENT = 0x400;
const CREATE_BREAKAWAY_FROM_JOB = 0x100_0000;

/** The command line arrives in a variable, so that PowerShell never parses a path. */
const CREATE_PROCESS_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  "$commandLine = $env:HUB_COMMAND_LINE",
  "$env:HUB_COMMAND_LINE = $null",
  "$variables = [string[]](Get-ChildItem Env: | ForEach-Object { $_.Name + '=' + $_.Value })",
  `$properties = @{ ShowWindow = [uint16]0; CreateFlags = [uint32]${CREATE_UNICODE_ENVIRONMENT | CREATE_BREAKAWAY_FROM_JOB}; EnvironmentVariables = $variables }`,
  "$startup = New-CimInstance -ClassName Win32_ProcessStartup -ClientOnly -Property $properties",
  "$arguments = @{ CommandLine = $commandLine; ProcessStartupInformation = $startup }",
  "$result = Invoke-CimMethod -ClassName Win32_Process -MethodName Create -Arguments $arguments",
  "if ($result.ReturnValue -eq 0) { Wait-Process -Id $result.ProcessId }",
].join("; ");

/** Resolves to `ready`, `lost`, or the reason why the hub did not start. */
export async function startHubOnWindows(node: string, id: string, env: NodeJS.ProcessEnv): Promise<string> {
  const launcherPath = join(import.meta.dirname, "hub-launcher.cjs");
  const powershellPath = join(
    process.env.SystemRoot ?? "C:\\Windows",
    "System32/WindowsPowerShell/v1.0/powershell.exe",
  );
  await promisify(execFile)(powershellPath, ["-NoProfile", "-NonInteractive", "-Command", CREATE_PROCESS_SCRIPT], {
    env: { ...env, HUB_COMMAND_LINE: `"${node}" "${launcherPath}" ${id}` },
    timeout: WMI_TIMEOUT_MS,
    windowsHide: true,
  }).catch(ignoreError);
  const record = parseRecord(readRecordText(getHubRecordPath(id, env)));
  const socket = record && (await connectSocket(record.address));
  socket?.destroy();
  // A system policy may forbid PowerShell or WMI. A direct start also reports why a hub cannot start.
  return socket ? "ready" : spawnDetached(node, [launcherPath, id], env);
}
