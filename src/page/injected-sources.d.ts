// The build bundles `import source from "injected:<name>"` into the text of src/injected/<name>.ts.
// `injected:<name>#<export>` is an expression that evaluates to one exported function, with only the code that it uses.
declare module "injected:*" {
  const source: string;
  export default source;
}
