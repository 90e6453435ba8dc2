// File and directory names that an MCP caller cannot use, even inside its own directories.

const CREDENTIAL_NAMES = [
  /^id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)/,
  /\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|keytab|kdbx|tfstate|tfvars|tfvars\.json|kubeconfig)$/,
  /^(credentials|secrets)(\.(json|ya?ml|toml|ini|xml|csv|txt|properties))?$/,
  /^(client[_-]secret|service[_-]?account).*\.json$/,
  /^(_netrc|kubeconfig|wp-config\.php)$/,
];
const BACKUP_SUFFIX = /(\.(bak|backup|old|orig)|~)+$/;

/** Whether one segment of a path is a dotfile or a conventional name for credentials. */
export function isProtectedName(segment: string): boolean {
  // File systems that ignore letter case also fold Unicode forms, and HFS+ ignores format characters.
  const name = segment
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toLowerCase();
  return name.startsWith(".") || CREDENTIAL_NAMES.some((pattern) => pattern.test(name.replace(BACKUP_SUFFIX, "")));
}
