// The MCP server configuration paths and skill directories of each supported agent and editor.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export type Scope = "global" | "project";

export interface ServerCommand {
  command: string;
  args: string[];
}

export interface Client {
  id: string;
  title: string;
  /** Exists once the client has been run. */
  directory: string;
  config: { global: string; project?: string };
  skills?: Record<Scope, string>;
  /** The configuration key that contains the server entries. */
  section: string;
  /** Fields of a new entry in addition to its command. */
  extraFields?: Record<string, unknown>;
  /** `command` is one array of the executable and its arguments, and environment variables go under `environment`. */
  usesCommandArray?: true;
}

export const CLIENT_IDS = [
  "claude-code",
  "claude-desktop",
  "codex",
  "copilot",
  "cursor",
  "gemini",
  "opencode",
  "vscode",
  "windsurf",
] as const;

export function getKnownClients(
  cwd: string,
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform = process.platform,
): Client[] {
  const home = (platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
  const xdg = env.XDG_CONFIG_HOME || join(home, ".config");
  const roaming = env.APPDATA || join(home, "AppData", "Roaming");
  const appDataDirectory =
    platform === "win32" ? roaming : platform === "darwin" ? join(home, "Library", "Application Support") : xdg;
  const sharedSkills = { global: join(home, ".agents", "skills"), project: join(cwd, ".agents", "skills") };
  const claude = env.CLAUDE_CONFIG_DIR || join(home, ".claude");
  const codex = env.CODEX_HOME || join(home, ".codex");
  const copilot = env.COPILOT_HOME || join(home, ".copilot");
  const opencode = join(xdg, "opencode");
  const getOpencodeConfigPath = (directory: string): string =>
    chooseExistingPath(join(directory, "opencode.jsonc"), join(directory, "opencode.json"));
  // Windsurf was renamed Devin Desktop, which uses a different directory.
  const windsurf = chooseExistingPath(
    join(platform === "win32" ? roaming : xdg, "devin"),
    join(home, ".codeium", "windsurf"),
  );
  const getConfigPaths = (directory: string, file: string, project?: string): Pick<Client, "directory" | "config"> => ({
    directory,
    config: { global: join(directory, file), ...(project && { project: join(cwd, project) }) },
  });

  const clients: Record<(typeof CLIENT_IDS)[number], Omit<Client, "id">> = {
    "claude-code": {
      title: "Claude Code",
      directory: claude,
      config: { global: join(env.CLAUDE_CONFIG_DIR || home, ".claude.json"), project: join(cwd, ".mcp.json") },
      skills: { global: join(claude, "skills"), project: join(cwd, ".claude", "skills") },
      section: "mcpServers",
      extraFields: { type: "stdio" },
    },
    "claude-desktop": {
      title: "Claude Desktop",
      ...getConfigPaths(join(appDataDirectory, "Claude"), "claude_desktop_config.json"),
      section: "mcpServers",
    },
    codex: {
      title: "Codex",
      ...getConfigPaths(codex, "config.toml", ".codex/config.toml"),
      skills: sharedSkills,
      section: "mcp_servers",
      // Codex's default tool timeout is shorter than a user may need to approve a call, and it forwards few environment
      // variables.
      extraFields: {
        tool_timeout_sec: 300,
        ...(platform === "linux" && { env_vars: ["DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR"] }),
      },
    },
    copilot: {
      title: "Copilot CLI",
      ...getConfigPaths(copilot, "mcp-config.json", ".github/mcp.json"),
      skills: sharedSkills,
      section: "mcpServers",
      extraFields: { type: "local", tools: ["*"] },
    },
    cursor: {
      title: "Cursor",
      ...getConfigPaths(join(home, ".cursor"), "mcp.json", ".cursor/mcp.json"),
      skills: sharedSkills,
      section: "mcpServers",
      extraFields: { type: "stdio" },
    },
    gemini: {
      title: "Gemini CLI",
      ...getConfigPaths(join(home, ".gemini"), "settings.json", ".gemini/settings.json"),
      skills: sharedSkills,
      section: "mcpServers",
    },
    opencode: {
      title: "opencode",
      directory: opencode,
      config: { global: getOpencodeConfigPath(opencode), project: getOpencodeConfigPath(cwd) },
      skills: sharedSkills,
      section: "mcp",
      extraFields: { type: "local", enabled: true },
      usesCommandArray: true,
    },
    vscode: {
      title: "VS Code",
      ...getConfigPaths(join(appDataDirectory, "Code", "User"), "mcp.json", ".vscode/mcp.json"),
      skills: sharedSkills,
      section: "servers",
      extraFields: { type: "stdio" },
    },
    windsurf: {
      title: "Windsurf",
      ...getConfigPaths(windsurf, "mcp_config.json"),
      skills: { global: join(windsurf, "skills"), project: join(cwd, ".windsurf", "skills") },
      section: "mcpServers",
    },
  };
  return CLIENT_IDS.map((id) => ({ id, ...clients[id] }));
}

function chooseExistingPath(preferred: string, fallback: string): string {
  return existsSync(preferred) ? preferred : fallback;
}

export function isClientDetected({ directory, config }: Client): boolean {
  return existsSync(directory) || existsSync(config.global);
}
