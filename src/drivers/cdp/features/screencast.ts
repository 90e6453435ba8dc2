import { ignoreError } from "../../../utils/async.ts";
import type { Screencast } from "../../api/features.ts";
import type { ScreenshotCapturer } from "./screenshot.ts";
import type { CdpSession } from "../session.ts";

const SCREENCAST_PARAMS = {
  format: "jpeg",
  quality: 85,
  maxWidth: 1920,
  maxHeight: 1920,
  sendLastFrame: true,
} as const;

export function createScreencast({ cdp: { Page } }: CdpSession, capturer: ScreenshotCapturer): Screencast {
  return {
    async start(onFrame, signal) {
      capturer.screencastInUse = true;
      // Any frame of the capturer's keep-rendering screencast arrives before this response.
      await Page.stopScreencast({}, { signal }).catch(ignoreError);
      const stopListening = Page.on("screencastFrame", ({ data, metadata, sessionId }) => {
        const { timestamp: timestampSeconds = Date.now() / 1000, deviceWidth: width, deviceHeight: height } = metadata;
        onFrame({ jpeg: Buffer.from(data, "base64"), timestampSeconds, width, height })
          .then(() => Page.screencastFrameAck({ sessionId }))
          .catch(ignoreError);
      });
      const stopScreencast = (): void => {
        stopListening();
        Page.stopScreencast().catch(ignoreError);
        capturer.screencastInUse = false;
      };
      await Page.startScreencast(SCREENCAST_PARAMS, { signal }).catch((error: unknown) => {
        stopScreencast();
        throw error;
      });
      return stopScreencast;
    },
  };
}
