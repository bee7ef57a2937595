// The page and the service worker both use this. It works only over https.
async function hasChecksum(response, checksum) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === checksum;
}
globalThis.hasChecksum = hasChecksum;
