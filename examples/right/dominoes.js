// Vertical dominoes fill the last column, and horizontal ones the first two.
const counts = [0, 0];
const lines = [...require("fs").readFileSync(0, "utf8").trim()].map(digit => {
  const count = counts[digit]++;
  return digit === "0" ? `${count % 2 * 2 + 1} 4` : `${count % 4 + 1} 1`;
});
console.log(lines.join("\n"));
