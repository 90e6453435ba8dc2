import { execFile } from "node:child_process";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { getErrorMessage, TabwireError } from "../../src/utils/errors.ts";
import { quoteString } from "../../src/isomorphic/strings.ts";
import { type FrameStore, FPS, LIST_FILE } from "./frame-store.ts";

const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "brew install ffmpeg",
  win32: "winget install ffmpeg",
};
const MAX_EDGE_PIXELS = 1920;

const FORMATS: Record<string, { encoder: string; filter: string; args: string }> = {
  ".mp4": { encoder: "libx264", filter: "format=yuv420p", args: "-preset veryfast -crf 23 -movflags +faststart" },
  ".webm": { encoder: "libvpx", filter: "format=yuv420p", args: "-deadline realtime -cpu-used 8 -crf 10 -b:v 3M" },
  // A palette for each frame, because one for the whole video would hold every frame in memory.
  ".gif": {
    encoder: "gif",
    filter: "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1",
    args: "-loop 0 -final_delay 4",
  },
};

function getVideoFormat(path: string): (typeof FORMATS)[string] {
  const format = FORMATS[extname(path).toLowerCase()];
  if (format) return format;
  throw new TabwireError("invalid_input", `${quoteString(path)} must end in .mp4, .webm or .gif.`);
}

const execFileAsync = promisify(execFile);

/** Runs before recording starts, so that a missing encoder is not discovered only after a long recording. */
export async function checkFfmpeg(path: string, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<void> {
  const { encoder } = getVideoFormat(path);
  const { stdout } = await execFileAsync("ffmpeg", ["-hide_banner", "-encoders"], {
    env,
    signal,
    windowsHide: true,
  }).catch((cause: unknown) => {
    signal.throwIfAborted();
    const command = INSTALL_COMMANDS[process.platform] ?? "sudo apt-get install ffmpeg";
    throw new TabwireError("unsupported", `Recording needs ffmpeg on the PATH. Run: ${command}`, false, { cause });
  });
  if (stdout.includes(` ${encoder} `)) return;
  throw new TabwireError("unsupported", `This ffmpeg has no ${encoder} encoder. Give a savePath of another format.`);
}

interface Video {
  /** A path inside the frame store's directory. */
  file: string;
  durationMs: number;
  width: number;
  height: number;
}

export async function encodeVideo(
  frameStore: FrameStore,
  path: string,
  env: NodeJS.ProcessEnv,
  signal?: AbortSignal,
): Promise<Video> {
  const { encoder, filter, args } = getVideoFormat(path);
  const tickCount = await frameStore.finish();
  const scale = Math.min(1, MAX_EDGE_PIXELS / Math.max(frameStore.width, frameStore.height));
  const [width, height] = [frameStore.width, frameStore.height].map((edge) => 2 * Math.ceil((edge * scale) / 2)) as [
    number,
    number,
  ];
  const name = `video${extname(path).toLowerCase()}`;
  // The tab may have been resized during the recording.
  const scaleFilter = `scale=${width}:${height}:force_original_aspect_ratio=decrease,pad=${width}:${height}:-1:-1,setsar=1`;
  const command = `-nostdin -y -v error -f concat -i ${LIST_FILE} -vf ${scaleFilter},${filter} -r ${FPS} -t ${tickCount / FPS} -c:v ${encoder} ${args} ${name}`;
  await execFileAsync("ffmpeg", command.split(" "), {
    cwd: frameStore.directory,
    env,
    signal,
    windowsHide: true,
  }).catch((error: unknown) => {
    const { stderr } = error as { stderr?: string };
    throw new TabwireError(
      "internal",
      `ffmpeg failed: ${quoteString((stderr || getErrorMessage(error)).trim().slice(-300))}.`,
      false,
      { cause: error },
    );
  });
  return { file: join(frameStore.directory, name), durationMs: (tickCount * 1000) / FPS, width, height };
}
