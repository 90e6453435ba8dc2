// The transfer form of snapshot lines. Two long strings serialize several times faster than one object per line.
import { NO_STATES, type SnapshotLine, type States } from "./snapshot-format.ts";

const FIELD_COUNT = 5;

export interface PackedLines {
  uidPrefix: string;
  roles: string[];
  states: Readonly<States>[];
  /** The names of all lines, concatenated. */
  names: string;
  /** A JSON array with, for each line: depth, uid number or 0, index in `roles`, name length, index in `states` or -1. */
  fields: string;
}

/** Every uid in `lines` must start with `uidPrefix`. */
export function packLines(lines: SnapshotLine[], uidPrefix: string): PackedLines {
  const roleIndexes = new Map<string, number>();
  const states: Readonly<States>[] = [];
  const fields: number[] = [];
  let names = "";
  for (const line of lines) {
    let roleIndex = roleIndexes.get(line.role);
    if (roleIndex === undefined) roleIndexes.set(line.role, (roleIndex = roleIndexes.size));
    const statesIndex = line.states === NO_STATES ? -1 : states.push(line.states) - 1;
    fields.push(line.depth, Number(line.uid.slice(uidPrefix.length)), roleIndex, line.name.length, statesIndex);
    names += line.name;
  }
  return { uidPrefix, roles: [...roleIndexes.keys()], states, names, fields: JSON.stringify(fields) };
}

export function unpackLines({ uidPrefix, roles, states, names, fields }: PackedLines): SnapshotLine[] {
  const numbers = JSON.parse(fields) as number[];
  const lines: SnapshotLine[] = [];
  let nameStart = 0;
  for (let offset = 0; offset < numbers.length; offset += FIELD_COUNT) {
    const uidNumber = numbers[offset + 1]!;
    const statesIndex = numbers[offset + 4]!;
    lines.push({
      depth: numbers[offset]!,
      uid: uidNumber > 0 ? uidPrefix + uidNumber : "",
      role: roles[numbers[offset + 2]!]!,
      name: names.slice(nameStart, (nameStart += numbers[offset + 3]!)),
      states: statesIndex < 0 ? NO_STATES : states[statesIndex]!,
    });
  }
  return lines;
}
