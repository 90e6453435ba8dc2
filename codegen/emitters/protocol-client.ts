import { type InterfaceDeclarationStructure, StructureKind } from "ts-morph";
import { capitalizeFirstLetter } from "../names.ts";
import type { Domain, Protocol } from "../protocol.ts";
import {
  toDocComment,
  createConstExport,
  type Files,
  createTypeImport,
  createValueImport,
  formatMultilineLiteral,
  printFile,
} from "./typescript.ts";

export function emitProtocolClient(protocol: Protocol, header: string): Files {
  return {
    [`generated/${protocol.name}/client.ts`]: printClientFile(protocol, header),
    [`generated/${protocol.name}/methods.ts`]: printMethodsFile(protocol, header),
  };
}

function printClientFile({ name, types, defaultParams, domains }: Protocol, header: string): string {
  const clientName = `${capitalizeFirstLetter(name)}Client`;
  return printFile(header, [
    { kind: StructureKind.ImportDeclaration, isTypeOnly: true, ...types },
    createTypeImport("../../src/protocol/channel.ts", "ProtocolChannel", "SendOptions"),
    createValueImport("../../src/protocol/client.ts", "createProtocolClient", "type DomainEvents", "type NoParams"),
    {
      kind: StructureKind.Function,
      isExported: true,
      name: `create${clientName}`,
      parameters: [{ name: "channel", type: "ProtocolChannel" }],
      returnType: clientName,
      statements: [
        `return createProtocolClient(channel${defaultParams ? `, ${defaultParams}` : ""}) as ${clientName};`,
      ],
    },
    {
      kind: StructureKind.Interface,
      isExported: true,
      name: clientName,
      properties: domains.map((domain) => ({
        name: domain.name,
        type: `${capitalizeFirstLetter(domain.name)}Domain`,
        isReadonly: true,
        docs: toDocComment(domain.docs),
      })),
    },
    ...domains.flatMap(createDomainInterfaces),
  ]);
}

function createDomainInterfaces({ name, commands, events }: Domain): InterfaceDeclarationStructure[] {
  const eventsInterface: InterfaceDeclarationStructure = {
    kind: StructureKind.Interface,
    isExported: true,
    name: `${capitalizeFirstLetter(name)}Events`,
    properties: events.map((event) => ({ name: event.name, type: event.params, docs: toDocComment(event.docs) })),
  };
  const commandsInterface: InterfaceDeclarationStructure = {
    kind: StructureKind.Interface,
    isExported: true,
    name: `${capitalizeFirstLetter(name)}Domain`,
    extends: events.length > 0 ? [`DomainEvents<${eventsInterface.name}>`] : [],
    methods: commands.map((command) => ({
      // Unquoted, `new` would declare a construct signature.
      name: command.name === "new" ? '"new"' : command.name,
      docs: toDocComment(command.docs),
      parameters: [
        {
          name: "params",
          type: command.params?.type ?? "NoParams",
          hasQuestionToken: command.params?.optional ?? true,
        },
        { name: "options", type: "SendOptions", hasQuestionToken: true },
      ],
      returnType: `Promise<${command.result}>`,
    })),
  };
  return events.length > 0 ? [commandsInterface, eventsInterface] : [commandsInterface];
}

function printMethodsFile({ name, domains }: Protocol, header: string): string {
  const formatMemberList = (kind: "commands" | "events"): string =>
    formatMultilineLiteral(
      "[",
      domains.flatMap((domain) => domain[kind].map((member) => `"${domain.name}.${member.name}"`)),
    );
  return printFile(header, [
    createConstExport(`${name}Methods`, "readonly string[]", formatMemberList("commands")),
    createConstExport(`${name}Events`, "readonly string[]", formatMemberList("events")),
  ]);
}
