// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Start recording a video of a tab.
 */
export interface StartScreenRecordingInput {
  /**
   * The video to write: .mp4, .webm or .gif.
   */
  savePath?: string;
  /**
   * Record nothing after this long.
   *
   * @default 600000
   */
  maxDurationMs?: number;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface StartScreenRecordingResult {
  /**
   * Where the video will be.
   */
  path: string;
}

/**
 * Stop recording, and write the video.
 */
export interface StopScreenRecordingInput {
  /**
   * The video to write: .mp4, .webm or .gif.
   */
  savePath?: string;
  /**
   * A page id, active, index:N, url:<part>, title:<part>, label:<name>, frame:<part> or worker:<part>. Default: your current tab.
   */
  target?: string;
  /**
   * The token from claim_page, for a claimed tab.
   */
  lease?: string;
  /**
   * The deadline in ms. Default: 300000.
   */
  timeoutMs?: number;
}

export interface StopScreenRecordingResult {
  saved: {
    path: string;
    bytes: number;
  };
  durationMs: number;
  /**
   * How many frames the tab painted.
   */
  frames: number;
  width: number;
  height: number;
}
