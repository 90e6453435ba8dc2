import { type HandshakeMessage, computeProof, generateRandomHex, RELAY_VERSION } from "./protocol.ts";
import { readSettings } from "./state.ts";

const HANDSHAKE_TIMEOUT_MS = 5000;

export type MessageReader = ReadableStreamDefaultReader<string>;

/**
 * Authenticates the hub. No command is executed until the peer has proved that it has `token`. Later messages are
 * queued in `messages`.
 */
export async function performHandshake(
  socket: WebSocket,
  token: string,
): Promise<{ messages: MessageReader } | { problem: "token" | "version" | undefined }> {
  const messages = new ReadableStream<string>({
    start(controller) {
      socket.addEventListener("message", ({ data }) => controller.enqueue(data));
      socket.addEventListener("close", () => controller.close());
    },
  }).getReader();
  const readStep = async <Step extends HandshakeMessage["step"]>(
    step: Step,
  ): Promise<(HandshakeMessage & { step: Step }) | undefined> => {
    const message = JSON.parse((await messages.read()).value ?? "{}");
    return message.step === step ? message : undefined;
  };

  const timeoutTimer = setTimeout(() => socket.close(), HANDSHAKE_TIMEOUT_MS);
  try {
    const challenge = await readStep("challenge");
    if (!challenge) return { problem: undefined };
    const nonce = generateRandomHex();
    const nonces = [challenge.nonce, nonce];
    const { stopped = false, token: currentToken } = await readSettings();
    if (currentToken !== token) return { problem: undefined };
    const proof = await computeProof(token, "extension", nonces);
    socket.send(
      JSON.stringify({ step: "answer", nonce, proof, version: RELAY_VERSION, stopped } satisfies HandshakeMessage),
    );
    const handshakeResult = await readStep("verdict");
    if (!handshakeResult || stopped) return { problem: undefined };
    if (handshakeResult.proof === (await computeProof(token, "hub", nonces))) return { messages };
    return { problem: handshakeResult.problem === "version" ? "version" : "token" };
  } finally {
    clearTimeout(timeoutTimer);
  }
}
