/** An error in the generator's input. It is printed without a stack trace. */
export class CodegenError extends Error {}
