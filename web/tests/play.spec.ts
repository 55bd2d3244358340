import { expect } from "@playwright/test";
import { test } from "./visitor.ts";

test("reclamation: refusal, undo, reload, Back, and a win by hints", async ({ visitor, page }) => {
  await visitor.open("play", { game: "reclamation", rows: "5" });
  await visitor.press(visitor.cell(1, 1));
  await visitor.press(visitor.cell(2, 2));
  await expect(visitor.alert).toContainText("1 1");
  expect(await visitor.field("moves")).toBe("1 1");

  await page.reload();
  await expect(visitor.cell(1, 1)).toHaveAttribute("data-mark", "filled");
  await visitor.press("Undo");
  await expect(visitor.cell(1, 1)).toHaveAttribute("data-mark", "empty");
  await page.goBack();
  await expect(visitor.cell(1, 1)).toHaveAttribute("data-mark", "filled");

  await visitor.press("Start again");
  while (await visitor.button("Hint").isEnabled()) {
    await visitor.press("Hint");
    await visitor.press(page.locator("[data-ringed]"));
  }
  await expect(page.getByRole("heading", { name: "You win" })).toBeVisible();
});

test("dominoes: both sides", async ({ visitor, page }) => {
  await visitor.open("play", { game: "dominoes" });
  await visitor.press(visitor.cell(4, 4));
  await expect(visitor.alert).toContainText("off the board");
  await visitor.press(visitor.cell(1, 1));
  await expect(page.locator(".stage [data-mark=placed][data-cell]")).toHaveCount(2);

  await visitor.choose("Pick");
  await visitor.press("horizontal");
  await visitor.press("vertical");
  expect(await visitor.field("moves")).toBe("h,v");
});

test("cycle: a skipped move shows its ring", async ({ visitor, page }) => {
  await visitor.open("play", { game: "cycle", moves: "1 1,1 2,1 3,2 3,3 3,3 2,3 1" });
  await visitor.press(visitor.cell(2, 1));
  await expect(page.locator(".news")).toContainText("2 1 is skipped");
  await expect(page.locator(".board [data-mark=loop]")).toHaveCount(7);
});

test("the core's default is chosen, and stays out of the address", async ({ visitor, page }) => {
  await visitor.open("play", { game: "cycle" });
  await expect(page.getByRole("radio", { name: "6×6" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Is allowed" })).toBeChecked();
  await visitor.choose("8×8");
  expect(await visitor.field("board")).toBe("8x8");
  await visitor.choose("6×6");
  expect(await visitor.field("board")).toBeNull();
});
