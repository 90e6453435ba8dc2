// Type-checked, never run. Compares the generated BiDi types with those of webdriver-bidi-protocol.
import type * as Reference from "webdriver-bidi-protocol";
import type { BidiClient } from "../../../generated/bidi/client.ts";
import type * as Bidi from "../../../generated/bidi/types.ts";

type Command = Bidi.CommandData | Bidi.Permissions.SetPermission;
type Method = Command["method"];
type EventName = Bidi.EventData["method"];

type ParamsOf<Messages, Name> = Messages extends { method: Name; params: infer Params } ? Params : never;
type ResultOf<Name> = Name extends `${infer Module extends keyof BidiClient}.${infer Member}`
  ? BidiClient[Module] extends Record<Member, (...args: never[]) => Promise<infer Result>>
    ? Result
    : never
  : never;

/** The paths of all nested properties. Assignability alone does not detect a missing optional property. */
type PropertyPaths<Value, Depth extends 0[] = []> = Depth["length"] extends 5
  ? never
  : Value extends unknown[]
    ? PropertyPaths<Value[number], [0, ...Depth]>
    : Value extends object
      ? keyof {
          [
            Key in keyof Value & string as string extends Key
              ? never
              : Key | `${Key}.${PropertyPaths<Value[Key], [0, ...Depth]> & string}`
          ]: 0;
        }
      : never;
type IsMutuallyAssignable<A, B> = [A, B] extends [B, A] ? true : false;
type IsSameType<A, B> = IsMutuallyAssignable<A, B> | IsMutuallyAssignable<PropertyPaths<A>, PropertyPaths<B>>;

// The reference follows a later revision of the specification, which added these.
type LaterCommand = "emulation.setTextLayoutModeOverride";
interface LaterParameters {
  "browsingContext.captureScreenshot": "imageSize";
  "browsingContext.startScreencast": "destinationFolder";
}
type ReferenceParams<Name extends Method> = Name extends keyof LaterParameters
  ? Omit<Reference.Commands[Name]["params"], LaterParameters[Name]>
  : Reference.Commands[Name]["params"];

type MismatchedNames<Comparisons> = {
  [Name in keyof Comparisons]: Comparisons[Name] extends true ? never : Name;
}[keyof Comparisons];
type AssertNever<Names extends never> = Names;

export type Parameters = AssertNever<
  MismatchedNames<{ [Name in Method]: IsSameType<ParamsOf<Command, Name>, ReferenceParams<Name>> }>
>;
export type Results = AssertNever<
  MismatchedNames<{ [Name in Method]: IsSameType<ResultOf<Name>, Reference.Commands[Name]["returnType"]> }>
>;
export type Events = AssertNever<
  MismatchedNames<{
    [Name in EventName]: IsSameType<ParamsOf<Bidi.EventData, Name>, ParamsOf<Reference.EventData, Name>>;
  }>
>;
export type MissingCommands = AssertNever<Exclude<Reference.CommandData["method"], Method | LaterCommand>>;
export type MissingEvents = AssertNever<Exclude<Reference.EventData["method"], EventName>>;
