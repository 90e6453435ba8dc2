import { createRequire } from "node:module";

export interface CdpItem {
  name: string;
  description?: string;
  deprecated?: boolean;
  experimental?: boolean;
  parameters?: { optional?: boolean }[];
  returns?: unknown[];
}

export interface CdpDomain extends Omit<CdpItem, "name"> {
  domain: string;
  commands?: CdpItem[];
  events?: CdpItem[];
}

export interface CdpSource {
  version: string;
  domains: CdpDomain[];
}

export function readCdp(): CdpSource {
  const require = createRequire(import.meta.url);
  const { version } = require("devtools-protocol/package.json") as { version: string };
  const domains = ["browser_protocol", "js_protocol"].flatMap(
    (file) => (require(`devtools-protocol/json/${file}.json`) as { domains: CdpDomain[] }).domains,
  );
  return { version, domains };
}
