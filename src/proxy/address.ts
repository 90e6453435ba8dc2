export interface ProxyAddress {
  /** `browserUrl` and `wsEndpoint` both contain the token. */
  browserUrl: string;
  wsEndpoint: string;
  token: string;
}
