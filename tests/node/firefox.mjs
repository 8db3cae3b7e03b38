// Plays a game in Firefox, and prints how it ended. Usage: node firefox.mjs FIREFOX ADDRESS

import { createRequire } from "node:module";

const puppeteer = createRequire(new URL("../../web/", import.meta.url))("puppeteer-core");
const [executablePath, address] = process.argv.slice(2);

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
});
try {
  const page = await browser.newPage();
  const text = async (selector) =>
    (await page.waitForSelector(selector, { timeout: 60_000 })).evaluate((e) => e.textContent);
  await page.goto(address);
  for (let flip = 0; flip < 15; flip++) {
    await text("[data-gate=open]");
    await page.click("#flip");
  }
  const ending = [await text("[data-stage=over] #headline"), await text("#status")];
  console.log(JSON.stringify([...ending, await text("#record")]));
} finally {
  await browser.close();
}
