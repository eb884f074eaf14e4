import { english, inLanguage, type Language, type Messages } from "../../text/language.js";

// The build puts the site's own sentences into each translated page.
const messages = document.querySelector("#messages")?.textContent;
const language: Language = messages
  ? { locale: document.documentElement.lang, translations: [JSON.parse(messages) as Messages] }
  : english;

export const inPageLanguage = <Result>(work: () => Result): Result => inLanguage(language, work);
