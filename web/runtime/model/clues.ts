// What a page can find out about a request that the browser failed. See `Clues` in web/lazy/model-client.

export async function gatherClues(url: URL, signal: AbortSignal): Promise<object> {
  const listening = new AbortController();
  let breaksPagePolicy = false;
  const note = ({ blockedURI, disposition }: SecurityPolicyViolationEvent): void => {
    breaksPagePolicy ||= disposition === "enforce" && blockedURI.startsWith(url.origin);
  };
  document.addEventListener("securitypolicyviolation", note, { signal: listening.signal });
  const blindly = await fetch(url, { mode: "no-cors", credentials: "omit", referrerPolicy: "no-referrer", signal }).catch(() => undefined);
  const [loopback, network] = await Promise.all([permission("loopback-network"), permission("local-network")]);
  // A violation is announced in a task of its own.
  await new Promise((resolve) => setTimeout(resolve));
  listening.abort();
  return { origin: window.origin, host: url.hostname, isPlainHttp: url.protocol === "http:", answersBlindly: Boolean(blindly), breaksPagePolicy, loopback, network };
}

async function permission(specific: string): Promise<string> {
  // Before version 145, Chrome had one name for both.
  for (const name of [specific, "local-network-access"]) {
    const status = await navigator.permissions.query({ name: name as PermissionName }).catch(() => undefined);
    if (!status) continue;
    const { featurePolicy } = document as { featurePolicy?: { allowsFeature(name: string): boolean } };
    return status.state === "denied" && window !== top && !featurePolicy?.allowsFeature(name) ? "withheld" : status.state;
  }
  return "unknown";
}
