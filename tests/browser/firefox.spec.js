// The main flow in Firefox. Playwright drives only its own build of it, so this goes through WebDriver.
import { expect, test } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { output } from "../programs.js";
import { PUZZLE, SOLUTION } from "../samples.js";

const onPath = (name) => output("which", [name]).trim();

test("a link opens, a hint is given, the puzzle is solved and another made, in Firefox", async ({ baseURL }) => {
  const options = new firefox.Options().addArguments("-headless", "--width=1280", "--height=900");
  // With no name look-ups, Firefox makes no background requests. The site is served by address.
  options.setPreference("network.dns.disabled", true).setBinary(onPath("firefox"));
  const service = new firefox.ServiceBuilder(onPath("geckodriver"));
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(service)
    .build();
  const values = () => driver.executeScript('return document.querySelector("sudoqed-board").values?.join("")');
  const text = () => driver.findElement(By.css("body")).getText();
  const press = async (name) => {
    for (const button of await driver.findElements(By.css("button"))) {
      if ((await button.isDisplayed()) && (await button.getAccessibleName()).startsWith(name)) return button.click();
    }
    throw new Error(`no button named ${name} is in view`);
  };
  try {
    await driver.get(`${baseURL}#p=${PUZZLE}`);
    await expect.poll(values).toBe(PUZZLE.replaceAll(".", "0"));
    await press("Hint");
    await expect.poll(text).toMatch(/Look at/);
    await press("Solve");
    await expect.poll(values).toBe(SOLUTION);
    await expect.poll(text).toMatch(/single/i);
    await press("New puzzle");
    await expect(() => press("Generate")).toPass();
    await expect.poll(values).toMatch(/^(?!100002804).*0/);
  } finally {
    await driver.quit();
  }
});
