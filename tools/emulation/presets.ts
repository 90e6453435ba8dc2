import { TabwireError } from "../../src/utils/errors.ts";
import { quoteString } from "../../src/isomorphic/strings.ts";
import type { NetworkConditions } from "../../src/drivers/api/features.ts";

type Family = "iPhone" | "iPad" | "Android phone" | "Android tablet" | "computer";

const DEVICES: Record<string, [family: Family, width: number, height: number, pixelRatio: number]> = {
  "iPhone SE": ["iPhone", 375, 667, 2],
  "iPhone 14": ["iPhone", 390, 844, 3],
  "iPhone 15": ["iPhone", 393, 852, 3],
  "iPhone 16": ["iPhone", 393, 852, 3],
  "iPhone 16 Pro": ["iPhone", 402, 874, 3],
  "iPhone 16 Pro Max": ["iPhone", 440, 956, 3],
  "iPhone 17": ["iPhone", 402, 874, 3],
  "iPad Mini": ["iPad", 768, 1024, 2],
  "iPad Pro 11": ["iPad", 834, 1194, 2],
  "Pixel 7": ["Android phone", 412, 915, 2.625],
  "Pixel 8": ["Android phone", 412, 915, 2.625],
  "Pixel 9 Pro": ["Android phone", 427, 952, 3],
  "Galaxy S24": ["Android phone", 360, 780, 3],
  "Galaxy Tab S9": ["Android tablet", 640, 1024, 2.5],
  Laptop: ["computer", 1366, 768, 1],
  "Laptop HiDPI": ["computer", 1440, 900, 2],
  Desktop: ["computer", 1920, 1080, 1],
};

/** DevTools' presets, including its correction for throttling requests instead of packets. */
export const NETWORK_PRESETS = {
  Offline: { offline: true, latencyMs: 0, downloadKbps: 0, uploadKbps: 0 },
  "Slow 3G": { offline: false, latencyMs: 2000, downloadKbps: 400, uploadKbps: 400 },
  "Fast 3G": { offline: false, latencyMs: 562.5, downloadKbps: 1440, uploadKbps: 675 },
  "Slow 4G": { offline: false, latencyMs: 562.5, downloadKbps: 1440, uploadKbps: 675 },
  "Fast 4G": { offline: false, latencyMs: 165, downloadKbps: 8100, uploadKbps: 1350 },
  "No emulation": undefined,
} satisfies Record<string, NetworkConditions | undefined>;

export interface Device {
  width: number;
  height: number;
  pixelRatio: number;
  handheld: boolean;
  userAgent: string | undefined;
}

/** `product` is the real browser's, so that an emulated Chrome is no older than it. */
export function findDevice(deviceName: string, product: string): Device {
  const normalizeName = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");
  const entry = Object.entries(DEVICES).find(([name]) => normalizeName(name) === normalizeName(deviceName));
  if (!entry) {
    const deviceNames = Object.keys(DEVICES).join(", ");
    throw new TabwireError(
      "invalid_input",
      `There is no device ${quoteString(deviceName)}. Give a size, or one of: ${deviceNames}.`,
    );
  }
  const [family, width, height, pixelRatio] = entry[1];
  return { width, height, pixelRatio, handheld: family !== "computer", userAgent: buildUserAgent(family, product) };
}

function buildUserAgent(family: Family, product: string): string | undefined {
  if (family === "computer") return undefined;
  if (family === "iPhone" || family === "iPad") {
    const system = family === "iPhone" ? "iPhone; CPU iPhone OS" : "iPad; CPU OS";
    return `Mozilla/5.0 (${system} 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.6 Mobile/15E148 Safari/604.1`;
  }
  const version = /\/(\d+)/.exec(product)?.[1];
  const mobile = family === "Android phone" ? "Mobile " : "";
  return `Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version}.0.0.0 ${mobile}Safari/537.36`;
}
