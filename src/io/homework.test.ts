import { expect, test } from "vitest";
import { fault, read } from "./fixtures/read.ts";
import { mayHoldPoints } from "./table/paste.ts";

const { raw } = String;
const points = [
  [1, 4, 1],
  [2, 6, 1],
  [-5, 0.5, -1],
  [7, 2, -1],
];

const pastes = [
  "(1,4,+1), (2,6,+1), (−5,0.5,−1), (7,2,−1)",
  "(1, 4, 1); (2, 6, 1); (− 5, 1/2, − 1); (7, 2, –1).",
  "(1; 4; 1) (2; 6; 1) (-5; 0,5; -1) (7; 2; -1)",
  "Consider the points (1,4,1), (2,6,1), (-5,.5,-1)\nand (7,2,-1). Find the margin for C = 10.",
  "S = {((1,4),+1), ((2,6),+1), ((-5,0.5),-1), ((7,2),-1)}",
  raw`$S = \left\{ ((1,4),+1), ((2,6),+1), ((-5,\tfrac{1}{2}),-1), ((7,2),-1) \right\}$`,
  "(1,4) +1, (2,6) +1, (-5,0.5) -1, (7,2) -1",
  "+1 (1,4), +1 (2,6), -1 (-5,0.5), -1 (7,2)",
  "1. (1, 4) → yes\n2. (2, 6) → yes\n3. (-5, 0.5) → no\n4. (7, 2) → no",
  "x1 = (1, 4)ᵀ, y1 = +1\nx2 = (2, 6)ᵀ, y2 = +1\nx3 = (-5, 0.5)ᵀ, y3 = -1\nx4 = (7, 2)ᵀ, y4 = -1",
  "x1 = (1,4), y1 = +1, x2 = (2,6), y2 = +1, x3 = (-5,0.5), y3 = -1, x4 = (7,2), y4 = -1",
  "A(1,4) has label +1. B(2,6) has label +1. C(-5,0.5) has label -1. D(7,2) has label -1.",
  "Positive examples: (1,4), (2,6). Negative examples: (-5,0.5) and (7,2).",
  "Class +1: {(1,4), (2,6)}, Class −1: {(-5,0.5), (7,2)}",
  "y = +1:\n(1,4)\n(2,6)\ny = -1:\n(-5,0.5)\n(7,2)",
  raw`Positive: \begin{pmatrix}1\\4\end{pmatrix}, \begin{pmatrix}2\\6\end{pmatrix}; negative: \begin{pmatrix}-5\\0.5\end{pmatrix}, \begin{pmatrix}7\\2\end{pmatrix}`,
  "{(1, 4): 1, (2, 6): 1, (-5, 0.5): -1, (7, 2): -1}",
  "[(1, 4, 1), (2, 6, 1), (-5, 0.5, -1), (7, 2, -1)]",
  "data = [[1, 4, 1], [2, 6, 1], [-5, 0.5, -1], [7, 2, -1]]",
  "import numpy as np\nX = np.array([[1, 4], [2, 6],  # two more\n  [-5, .5], [7, 2]], dtype=np.float64)\ny = np.array([1, 1,\n -1, -1])",
  "X_pos = [[1, 4], [2, 6]]\nX_neg = [[-5, 0.5], [7, 2]]",
  "[1 4 1; 2 6 1; -5 0.5 -1; 7 2 -1]",
  "X = [1 4; 2 6; -5 0.5; 7 2]; y = [1; 1; -1; -1];",
  "X = [1 2 -5 7; 4 6 0.5 2];\ny = [1 1 -1 -1]';",
  "x1 <- c(1, 2, -5, 7)\nx2 <- c(4, 6, 0.5, 2)\ny <- c('a', 'a', 'b', 'b')",
  raw`D = \begin{bmatrix} 1 & 4 & 1 \\ 2 & 6 & 1 \\ -5 & 0.5 & -1 \\ 7 & 2 & -1 \end{bmatrix}`,
  raw`\begin{array}{cc|c} x_1 & x_2 & y \\ \hline 1 & 4 & +1 \\ 2 & 6 & +1 \\ -5 & \frac12 & -1 \\ 7 & 2 & -1 \end{array}`,
  raw`\begin{table}[h] \caption{Exercise 3, with 4 points}
\begin{tabular}{@{}rrrr@{}} \toprule
$i$ & $x_{i1}$ & $x_{i2}$ & \textbf{Class} \\ \midrule
1 & 1 & 4 & $+$ \\ % the first
2 & 2 & 6 & $+$ \\[2pt]
3 & $-5$ & 0.5 & $-$ \\
4 & 7 & 2 & $-$ \\ \bottomrule
\end{tabular} \end{table}`,
  "| **x** | **label** |\n|---|---|\n| $(1, 4)$ | +1 |\n| $(2, 6)$ | +1 |\n| $(-5, 0.5)$ | -1 |\n| $(7, 2)$ | -1 |",
  "| $i$ | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n| $x_1$ | 1 | 2 | -5 | 7 |\n| $x_2$ | 4 | 6 | 0.5 | 2 |\n| $y_i$ | + | + | − | − |",
  raw`Fit \((1,4,1)\), \((2,6,1)\), \((-5,\frac12,-1)\) and \((7,2,-1)\).`,
  "Point A B C D\nx 1 2 -5 7\ny 4 6 0.5 2\nclass blue blue red red",
  "x 1 2 -5 7\ny 4 6 0.5 2\ncolour blue blue red red",
];

test.each(pastes)("%s", async (text) => {
  expect(await read(text)).toMatchObject({ points, skipped: [] });
  expect(mayHoldPoints(text)).toBe(true);
});

test.each([
  ["homework-math.md", -5, ["x₁", "x₂", "y"]],
  ["homework.tex", 5, ["x₁", "x₂", "y"]],
  ["pairs.txt", 5, ["Column 1", "Column 2", "Column 3"]],
])("%s has its four points and its names", async (name, third, names) => {
  expect(await read(fault(name))).toMatchObject({
    points: points.with(2, [third, 1, -1]),
    names,
    skipped: [],
  });
});

test("a first point is not taken for counts or names", async () => {
  expect((await read("(0,0,−1), (2,2,−1), (2,0,+1), (3,0,+1)")).points).toEqual([
    [0, 0, -1],
    [2, 2, -1],
    [2, 0, 1],
    [3, 0, 1],
  ]);
  expect((await read("(3,2,1), (2,2,−1), (2,0,1), (3,0,-1)")).points).toHaveLength(4);
  expect((await read("(0,1,0), (1,1,1), (0,0,0), (1,0,0)")).points).toHaveLength(4);
});

test("a point that the exercise only asks about is listed, and not given a class", async () => {
  const found = await read("Positive: (1,4), (2,6). Negative: (-5,0.5), (7,2). Classify (3,3).");
  expect(found).toMatchObject({ points, skipped: [{ line: 5 }] });
});

test("brackets and dollars in an ordinary table stay what they are", async () => {
  expect((await read("a;b;c\n(4,90);(3,20);1\n(1,50);(2,25);0")).points).toEqual([
    [-4.9, -3.2, 1],
    [-1.5, -2.25, -1],
  ]);
  expect((await read('place,a,b,c\n"(1.5, 2)",3,4,p\n"(2.5, 1)",5,6,q')).names).toEqual(["a", "b", "c"]);
  expect((await read("a ($) | b ($) | tier\n$1 | $2 | $\n$3 | $4 | $$")).classes).toEqual(["$", "$$"]);
});

test.each(["0.35", "see (1, 2) in the notes", "https://example.org/#scene=1", "f(x) = g(x, z)"])(
  "a stray paste of %s is left alone",
  (text) => expect(mayHoldPoints(text)).toBe(false),
);
