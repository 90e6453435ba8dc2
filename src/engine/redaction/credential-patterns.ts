// Finds credentials in URLs, by parameter name or by token format.
import { classifyName, isSecret } from "../../isomorphic/credential-names.ts";
import { REDACTED } from "../../isomorphic/strings.ts";

/** JSON Web Tokens, and API keys with a vendor prefix. */
export const VENDOR_PREFIXED_TOKEN =
  /(?<![\w-])(?:eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*|(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|AIza|ya29\.)(?=[\w-]{0,40}\d)[\w-]{20,}|A[KS]IA[A-Z\d]{16}\b)/g;

const URL_PARAMETER_PATTERN = /([?&#](?:amp;)?)([\w.%[\]-]{1,80})=([^\s"'`<>&#?\\)]+)/g;
const USERINFO_PASSWORD_PATTERN = /(:\/\/[^\s/:@"'<>]{0,200}:)[^\s/@"'<>]{1,500}@/g;

export function percentDecode(text: string): string {
  if (!text.includes("%")) return text;
  return text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export function isPassword(name: string, value: string): boolean {
  return classifyName(name) === "password" && isSecret(name, value);
}

/** For `name=value` pairs, where a `pin` of six or more digits is a postal code or an ID. */
export function isSecretPair(name: string, value: string): boolean {
  return !(/^pin$/i.test(name) && /^\d{6,}$/.test(value)) && isSecret(name, value);
}

function isSecretParameter(name: string, value: string): boolean {
  return isSecretPair(name, value) || value.search(VENDOR_PREFIXED_TOKEN) >= 0;
}

type ParameterPredicate = (name: string, value: string) => boolean;

/** Masks each parameter whose decoded name and value satisfy `shouldMask`, and each userinfo password. */
export function maskParameters(text: string, shouldMask: ParameterPredicate, depth: number = 0): string {
  if (!/[=@]/.test(text)) return text;
  return text
    .replace(URL_PARAMETER_PATTERN, (match, separator: string, name: string, encoded: string) => {
      const value = percentDecode(encoded);
      // A value may be an encoded URL with its own parameters, such as a login's return URL.
      const isMasked =
        shouldMask(percentDecode(name), value) ||
        (value !== encoded && depth < 3 && maskParameters(value, shouldMask, depth + 1) !== value);
      return isMasked ? `${separator}${name}=${REDACTED}` : match;
    })
    .replace(USERINFO_PASSWORD_PATTERN, `$1${REDACTED}@`);
}

/** Masks tokens and passwords in every URL within `text`. */
export function maskUrls(text: string): string {
  return maskParameters(text, isSecretParameter);
}

/** Removes credentials and already masked parameters from `url`, so that it can be stored and opened again. */
export function removeUrlCredentials(url: string): string {
  const masked = maskUrls(url);
  if (!masked.includes(REDACTED)) return url;
  return masked
    .replace(new RegExp(`(?<=[?&#])[^?&#=]+=${REDACTED}(?:&|(?=#)|$)|:${REDACTED}(?=@)`, "g"), "")
    .replace(/[?&]+(?=#)|[?&#]+$/g, "");
}
