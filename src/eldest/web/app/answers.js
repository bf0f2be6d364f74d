// The answers that the build wrote out, which need no engine.

import { site } from "../shared/site.js";
import { built } from "./built.js";

/** @param {string} path @returns {Promise<Response | null>} */
export async function writtenAnswer(path) {
  const { pathname, searchParams } = new URL(path, location.href);
  const name = built.answers[pathname]?.replace("*", searchParams.get("lang") ?? "en");
  searchParams.delete("lang");
  if (!name || String(searchParams)) return null;
  const response = await fetch(site(name));
  if (!response.ok) return null;
  const together = pathname.startsWith("/api/rules/");
  const body = together ? JSON.stringify((await response.json())[pathname]) : await response.text();
  return new Response(body, { headers: { "Content-Type": "application/json" } });
}
