/** Hosts that only collect analytics, so their responses do not affect the page. */
const ANALYTICS_HOST =
  /(^|\.)(google-analytics\.com|analytics\.google\.com|googletagmanager\.com|doubleclick\.net|googlesyndication\.com|api\.segment\.io|ingest(\.\w+)?\.sentry\.io|api(-js)?\.mixpanel\.com|api2?\.amplitude\.com|clarity\.ms|nr-data\.net|i\.posthog\.com)$/;
/** Leaves out paths that an application may use too, such as `/invoices/7/collect`. */
const ANALYTICS_PATH = /\/(analytics|telemetry|beacon|pageview|g\/collect|cdn-cgi\/rum|(matomo|piwik)\.php)\/?$/;

export function isAnalyticsRequest({ method, type, url }: { method: string; type: string; url: string }): boolean {
  const { hostname = "", pathname = "" } = URL.parse(url) ?? {};
  // A GET of such a path can be a dashboard's data.
  return ANALYTICS_HOST.test(hostname) || ((method === "POST" || type === "image") && ANALYTICS_PATH.test(pathname));
}
