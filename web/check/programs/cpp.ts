import type { Column, Plan, Program } from "./plan.js";

/** The judge includes everything. These are named because only GCC has <bits/stdc++.h>. */
const headers = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint
  cstdio cstdlib cstring deque forward_list fstream functional iomanip iostream iterator limits list
  map memory numeric optional queue random set sstream stack string string_view tuple unordered_map
  unordered_set utility valarray variant vector`.split(/\s+/);
/** An older compiler may lack these, and should still build code that does not use them. */
const newHeaders = ["bit", "concepts", "numbers", "ranges", "span"];

const includes = [
  ...headers.map((header) => `#include <${header}>`),
  ...newHeaders.map((header) => `#if __has_include(<${header}>)\n#include <${header}>\n#endif`),
].join("\n");

/** The usual stack is too small for a recursion 100,000 deep, which the judge's holds. */
const main = `#if __has_include(<pthread.h>)
#include <pthread.h>
int main() {
  pthread_attr_t large;
  pthread_attr_init(&large);
  pthread_attr_setstacksize(&large, 1 << 28);
  pthread_t thread;
  auto run = [](void*) -> void* { return check_solution(), nullptr; };
  if (pthread_create(&thread, &large, run, nullptr) == 0) return pthread_join(thread, nullptr);
  check_solution();
}
#else
#pragma comment(linker, "/STACK:268435456")
int main() { check_solution(); }
#endif`;

/** They are local, so that they cannot clash with the learner's names. */
const generators = `  auto repeated = [](std::vector<int> block, std::size_t length) {
    std::vector<int> row(length);
    for (std::size_t at = 0; at < length; at++) row[at] = block[at % block.size()];
    return row;
  };
  [[maybe_unused]] auto joined = [](std::vector<int> row, std::vector<int> rest) {
    row.insert(row.end(), rest.begin(), rest.end());
    return row;
  };
`;

const types = { number: "int", list: "std::vector<int>", text: "std::string" };

const declare = ({ name, type, literal }: Column): string =>
  `  std::vector<${types[type]}> ${name} = {${literal}};`;

export function cpp({ source, owner, columns, count, call, key, mark }: Plan): Program {
  return {
    fileName: "check.cpp",
    // The judge has C++23, which more compilers know by this name.
    command: "c++ -std=c++2b -O2 -pthread check.cpp -o check && ./check",
    source: `${includes}
using namespace std;

#define main learner_main
#line 1
${source.replace(/#include *<bits\/stdc\+\+\.h>/, "").trimEnd()}
#undef main
#undef int

void check_solution() {
${columns.some(({ type }) => type === "list") ? generators : ""}${columns.map(declare).join("\n")}
  std::cout << "${mark} ${count} calls" << std::endl;
  for (int i = 0; i < ${count}; i++) {
    auto answer = ${owner ? `std::make_unique<${owner}>()->` : ""}${call};
    std::cout << "${mark} " << ${key} << " " << std::boolalpha << std::setprecision(17) << answer << std::endl;
  }
}

${main}
`,
  };
}
