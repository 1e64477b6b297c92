import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../scripts/serve.js";

test("the server gives the files of its folder and nothing else", async (t) => {
  const outer = mkdtempSync(join(tmpdir(), "ninefold-"));
  const folder = join(outer, "site");
  mkdirSync(folder);
  writeFileSync(join(folder, "index.html"), "inside");
  writeFileSync(join(outer, "outside.txt"), "outside");
  symlinkSync(join(outer, "outside.txt"), join(folder, "link.txt"));
  const server = await serve(folder);
  t.after(() => {
    server.close();
    rmSync(outer, { recursive: true });
  });
  const status = async (path, method = "GET") => {
    const [response] = await once(request(server.url, { path, method }).end(), "response");
    return response.resume().statusCode;
  };

  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  for (const path of [
    "/../outside.txt",
    "/%2e%2e/outside.txt",
    "/..%2foutside.txt",
    `/${outer}/outside.txt`,
    "/link.txt",
    "/%",
    "/%00",
  ]) {
    assert.equal(await status(path), 404, path);
  }
  assert.deepEqual([await status("/"), await status("/index.html?a"), await status("/", "POST")], [200, 200, 405]);
});
