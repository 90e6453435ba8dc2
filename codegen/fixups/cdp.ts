import { capitalizeFirstLetter } from "../names.ts";
import type { Command, Domain, Event, Protocol } from "../protocol.ts";
import type { CdpDomain, CdpItem, CdpSource } from "../readers/cdp.ts";

/** Maps every command and event to its type in devtools-protocol. */
export function fixUpCdp({ version, domains }: CdpSource): Protocol {
  return {
    name: "cdp",
    source: `devtools-protocol ${version}`,
    types: { moduleSpecifier: "devtools-protocol", namedImports: ["Protocol"] },
    domains: domains.map(toDomain),
  };
}

function toDomain(domain: CdpDomain): Domain {
  const getProtocolTypeName = (item: CdpItem, suffix: string): string =>
    `Protocol.${domain.domain}.${capitalizeFirstLetter(item.name)}${suffix}`;

  // devtools-protocol declares no type for an empty list of parameters or results.
  const toCommand = (item: CdpItem): Command => ({
    name: item.name,
    docs: formatDocs(item),
    params: item.parameters?.length
      ? { type: getProtocolTypeName(item, "Request"), optional: item.parameters.every(({ optional }) => optional) }
      : undefined,
    result: item.returns?.length ? getProtocolTypeName(item, "Response") : "void",
  });
  const toEvent = (item: CdpItem): Event => ({
    name: item.name,
    docs: formatDocs(item),
    params: item.parameters?.length ? getProtocolTypeName(item, "Event") : "unknown",
  });

  return {
    name: domain.domain,
    docs: formatDocs(domain),
    commands: (domain.commands ?? []).map(toCommand),
    events: (domain.events ?? []).map(toEvent),
  };
}

function formatDocs({ description, deprecated, experimental }: Omit<CdpItem, "name">): string {
  return [description, deprecated && "@deprecated", experimental && "@experimental"].filter(Boolean).join("\n");
}
