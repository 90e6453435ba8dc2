import { createReadStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { raceWithSignal, ignoreError, noop, addListener } from "../../src/utils/async.ts";
import { TabwireError } from "../../src/utils/errors.ts";
import { formatCount } from "../../src/isomorphic/strings.ts";
import type { CallerInfo } from "../../src/engine/types.ts";
import { checkPath } from "../../src/engine/policy/file-access.ts";
import type { Formatter, Handler, Result } from "../../src/engine/dispatch/tool-handler.ts";
import { createArtifactPath, saveFile } from "../../src/engine/artifacts.ts";
import type { Tab } from "../../src/page/tab.ts";
import { formatSavedFile } from "../action-text.ts";
import { checkFfmpeg, encodeVideo } from "./ffmpeg.ts";
import { FrameStore } from "./frame-store.ts";

interface Recording {
  frameStore: FrameStore;
  path: string;
  /** Removes the listeners for the tab's closing and the caller's release. */
  unregisterRecording(): void;
  /** Once the video has been requested, its frames outlive the caller. */
  keepFrames(): void;
}

const createRecordingState = (_tab: Tab): { current?: Recording | undefined } => ({});

async function discardFrames(frameStore: FrameStore): Promise<void> {
  await frameStore.finish().catch(ignoreError);
  await rm(frameStore.directory, { recursive: true, force: true });
}

async function encodeAndSave(
  frameStore: FrameStore,
  path: string,
  info: CallerInfo,
  signal?: AbortSignal,
): Promise<Result<"stop_screen_recording">> {
  const { file, ...video } = await encodeVideo(frameStore, path, info.env, signal);
  const saved = await saveFile(await checkPath(path, "write", info), createReadStream(file).on("error", noop), info);
  await discardFrames(frameStore);
  return { saved, ...video, frames: frameStore.frameCount };
}

export const startScreenRecording: Handler<"start_screen_recording"> = async (input, { page, call, caller }) => {
  const { tab, signal } = page;
  const { env } = call.info;
  const state = tab.getState(createRecordingState);
  if (state.current)
    throw new TabwireError("invalid_input", `${tab.id} is already being recorded. Call stop_screen_recording first.`);
  const path = input.savePath ?? (await createArtifactPath(call.info, "recording", "mp4"));
  await checkFfmpeg(path, env, signal);

  const frameStore = new FrameStore(await createArtifactPath(call.info, "recording", "frames"), input.maxDurationMs);
  await mkdir(frameStore.directory);
  try {
    let onFirstFrame: () => void;
    const firstFrame = new Promise<void>((resolve) => (onFirstFrame = resolve));
    const screencast = await page.driver.loadFeature("screencast");
    frameStore.stopScreencast = await screencast.start((frame) => frameStore.add(frame).then(onFirstFrame), signal);
    await raceWithSignal(firstFrame, signal);
  } catch (error) {
    await discardFrames(frameStore);
    throw error;
  }

  const unregisterRecording = (): void => {
    state.current = undefined;
    stopListening();
    caller.onRelease(state, undefined);
  };
  const stopListening = addListener(tab.events, "gone", () => {
    unregisterRecording();
    encodeAndSave(frameStore, path, call.info).catch(ignoreError);
  });
  caller.onRelease(state, () => {
    unregisterRecording();
    return discardFrames(frameStore);
  });
  state.current = {
    frameStore,
    path,
    unregisterRecording,
    keepFrames: () => caller.onRelease(state, unregisterRecording),
  };
  return { path };
};

export const stopScreenRecording: Handler<"stop_screen_recording"> = async ({ savePath }, { page, call }) => {
  const { current } = page.tab.getState(createRecordingState);
  if (!current)
    throw new TabwireError("invalid_input", `${page.tab.id} is not being recorded. Call start_screen_recording first.`);
  const { frameStore } = current;
  frameStore.end();
  current.keepFrames();
  const addRetryAdvice = ({ code, message }: TabwireError): TabwireError =>
    new TabwireError(
      code,
      `${message} The frames are kept in ${frameStore.directory}: call stop_screen_recording again.`,
    );
  call.reportProgress(`Encoding ${formatCount(frameStore.frameCount, "frame")}`);
  const result = await call.withErrorContext(addRetryAdvice, () =>
    encodeAndSave(frameStore, savePath ?? current.path, call.info, call.signal),
  );
  current.unregisterRecording();
  if (frameStore.earlyStopReason) call.notes.push(`The recording ended early: ${frameStore.earlyStopReason}.`);
  return result;
};

export const startScreenRecordingText: Formatter<"start_screen_recording"> = ({ path }) =>
  `Recording. stop_screen_recording writes ${path}`;

export const stopScreenRecordingText: Formatter<"stop_screen_recording"> = (video) =>
  `${formatSavedFile(video.saved)} (${video.width}×${video.height}, ${video.durationMs / 1000} s, ${formatCount(video.frames, "frame")})`;
