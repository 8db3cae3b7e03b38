// A cache may hold a web filter's page, or half a file, under an asset's name.

/**
 * Use a file of the host. While that fails, ask again past more of the caches on the way.
 * @template T
 * @param {string} url
 * @param {(url: string, cache: RequestCache) => Promise<T>} use
 */
export function insist(url, use) {
  return use(url, "default")
    .catch(() => use(url, "reload")) // which also mends the browser's own copy
    .catch(() => use(`${url}?again=${Date.now()}`, "no-store"));
}
