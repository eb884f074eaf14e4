// C++ as learners write it. "// here" marks the line that a check must name.

export const solution = (body, members = "") => `class Solution {${members}
public:
    bool winnerSquareGame(int n) {
${body}
    }
};`;

export const table = ({ size = "n + 1", test = "root * root <= pile", declare } = {}) =>
  solution(`        ${declare ?? `vector<bool> wins(${size});`}
        for (int pile = 1; pile <= n; ++pile) {
            for (int root = 1; ${test}; ++root) {
                if (!wins[pile - root * root]) { wins[pile] = true; break; }
            }
        }
        return wins[n];`);

export const markedLine = (source) =>
  source.split("\n").findIndex((line) => line.includes("// here")) + 1;
