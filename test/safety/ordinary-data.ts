// Identifiers and labels that resemble credentials and must never be masked.
const HEX = "7c1e94b2a05d4f36b8e1c0d92a6f5e47";
const UUID = "3f2b8c1e-9d4a-4e7b-a6c5-0b1d2e3f4a5b";
const OPAQUE = "CiAKGjBpNDd2Nmp2Zml2cXRwYjBpOXA4";

export const ORDINARY_PARAMETERS: [name: string, value: string][] = [
  ...["id", "orderId", "order_id", "uuid", "ref", "etag", "hash", "checksum", "trace_id", "request_id", "v"].map(
    (name): [string, string] => [name, HEX],
  ),
  ...["commit", "sha", "revision", "base", "head"].map((name): [string, string] => [name, `${HEX}0a9b8c7d`]),
  ...["pageToken", "nextPageToken", "page_token", "NextToken", "continuation-token", "syncToken", "cursor"].map(
    (name): [string, string] => [name, OPAQUE],
  ),
  ...["after", "starting_after", "$skiptoken", "paginationToken", "list", "docid", "gclid", "fbclid"].map(
    (name): [string, string] => [name, `${OPAQUE}_x9`],
  ),
  ...["idempotency_key", "cacheKey", "rowKey", "customer", "tenant"].map((name): [string, string] => [name, UUID]),
  ["digest", HEX + HEX],
  ["pageToken", "3"],
  ["key", "BILLING-204817"],
  ["key", "reports/2031/q3-final.pdf"],
  ["key", "checkout.button.label2"],
  ["issueKey", "OPS-1234567890"],
  ["sort_key", "created_at_2031"],
  ["code", "WINTER2031DEAL"],
  ["code", "1Z999AA10123456784"],
  ["promo_code", "a7Kq92LmX0pZ4"],
  ["productCode", "B07XJ8C8F5A1"],
  ["country_code", "PT"],
  ["ticket", "REQ0098765432"],
  ["support_ticket", "8f3a2b9c1d7e"],
  ["pin", "110001"],
  ["pincode", "400050"],
  ["map_pin", "7"],
  ["session", "2031-spring-keynote"],
  ["session_id", "42"],
  ["token", "USDC"],
  ["token_type", "bearer"],
  ["token_id", "88123"],
  ["tokenLimit", "4096"],
  ["max_tokens", "2048"],
  ["tokenizer", "cl100k_base"],
  ["secretary", "Ann"],
  ["secret_santa", "Bob"],
  ["secretName", "db-prod"],
  ["password_policy", "strict"],
  ["passwordMinLength", "12"],
  ["boarding_pass", "TP1331"],
  ["pass", "2"],
  ["signature_method", "HMAC-SHA1"],
  ["email_signature", "Regards"],
  ["cookie_policy", "v3"],
  ["accept_cookies", "all"],
  ["credential_type", "diploma"],
  ["author", "ada1815lovelace"],
  ["t", "1925078400000"],
];

export const ORDINARY_LABELS = [
  ...["Email subject", "Email body", "Email template", "Email signature", "Email frequency", "E-mail campaign name"],
  ...["Mobile app name", "Mobile breakpoint", "Phone model", "Phone case colour", "Tel Aviv office", "Hotel"],
  ...["Token limit", "Token name", "Token symbol", "Token budget", "Max tokens", "Page token", "Design token"],
  ...["Price per token", "Token expiry", "Secret Santa message", "Secret name", "Secret ingredient", "Secretary"],
  ...["Password hint", "Password length", "Password policy", "Password reset URL", "Passport country"],
  ...["Pin title", "Pin colour", "Map pin", "Shipping method", "API key name", "OTP length", "MFA provider"],
  ...["Promo code", "Postal code", "Commit hash", "Order ID", "Card title", "Sort key", "Search by name or email"],
];
