/** The languages that a draft can be in, with their names, which are not translated. */
export const languageNames = {
  python: "Python",
  javascript: "JavaScript",
  typescript: "TypeScript",
  cpp: "C++",
  java: "Java",
};

export const isLanguage = (name: unknown): name is keyof typeof languageNames =>
  Object.keys(languageNames).includes(name as string);
