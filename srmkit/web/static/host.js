// How requests reach the app under `srmkit web`. A static site replaces this file.

/**
 * @param {{method: string, query: string, body?: string | Blob}} request
 * @returns {Promise<{status: number, type: string, location: string, filename: string, body: string}>}
 */
export async function send({ method, query, body }) {
  try {
    const response = await fetch(`./?${query}`, { method, body });
    const saving = response.headers.get("Content-Disposition") ?? "";
    return {
      status: response.status,
      type: (response.headers.get("Content-Type") ?? "").split(";")[0],
      location: query,
      filename: /filename=(.*)/.exec(saving)?.[1] ?? "",
      body: await response.text(),
    };
  } catch {
    throw new Error("srmkit is not running. Start it again with “srmkit web”, and then try again.");
  }
}
