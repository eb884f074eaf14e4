// The script of the lesson and of each problem's page. It ties the first widget to the URL, the tabs
// and the rules. The build puts it inside the lesson, so that every control works from the first paint.
import { noPlace } from "../../model/places.js";
import { problemOf } from "../../model/problem.js";
import type { Settings } from "../../model/settings.js";
import {
  fromQuery,
  settingsOf,
  toQuery,
  withChanges,
  type Attributes,
} from "../address/address.js";
import { defineElement } from "../shared/define-element.js";
import { find } from "../shared/dom.js";
import type { LiveWidget } from "../shared/live-widget.js";
import { wireExplore } from "./explore.js";
import { FirstScreen } from "../first-screen/first-screen.js";
import { showAnswer } from "./hidden-answer.js";
import { AddressBar } from "../address/history.js";
import { takeOverPastes } from "../saved/migration.js";
import { keepWork } from "../saved/kept-work.js";
import "../offline/offline.js";
import { onwardLinks } from "../address/onward-links.js";
import { offerOtherProblem } from "./other-problem.js";

import { codeAttribute, shareCodeLanguage } from "../path/code-language.js";
import { wireMenu } from "../path/menu.js";
import { wirePath } from "../path/path.js";
import { showCoins } from "./coins.js";
import { wireReview } from "./review.js";
import { resumeFigures, Resumer } from "../saved/resume.js";
import { rulesPicker } from "./rules-picker.js";
import { wireSavedNotes } from "../saved/saved-notes.js";
import { work } from "../saved/work.js";
import { showTabs, wireTabs } from "./tabs.js";
import { showPlayers, tagline } from "./tagline.js";

const widget = find("#solver", HTMLElement);
const upgraded = customElements.whenDefined("stone-game").then(() => widget as LiveWidget);
/** The widget's attributes in the HTML say which game this page is about. */
const own = fromQuery(Array.from(widget.attributes, ({ name, value }) => [name, value]));
const isLesson = document.querySelector("#explore") !== null;

const resumer = new Resumer(problemOf(settingsOf(own)));
resumer.completeUrl();
const firstScreen = new FirstScreen(widget, (changes) => address.go(changes));
const followers: ((attributes: Attributes) => void)[] = [
  (attributes) => showTabs(attributes, own),
  (attributes) => showAnswer(settingsOf({ ...own, ...attributes })),
  showPlayers,
  (attributes) => firstScreen.follow(attributes),
];
if (isLesson) {
  wireExplore();
  followers.push(
    rulesPicker(widget, (changes) => address.go({ game: null, ...changes })),
    tagline(async (settings) => (await upgraded).openGame(settings)),
  );
}
const showLinks = onwardLinks(own);
let followed: string | undefined;
const address: AddressBar = new AddressBar(
  widget,
  (attributes) => {
    showLinks(attributes);
    // Only the links hold the step. The rest need not work again, or read storage, for a new one.
    const query = toQuery(withChanges(attributes, noPlace, own));
    if (query !== followed) for (const follow of followers) follow(attributes);
    followed = query;
  },
  own,
  codeAttribute,
);
const settings = (): Settings => settingsOf({ ...own, ...address.attributes });
const englishPage = find(".languages [hreflang=en]", HTMLAnchorElement);
takeOverPastes(work, englishPage.pathname, problemOf(settings()));
keepWork();
resumeFigures();
resumer.follow(widget, () => address.attributes);
void defineElement(find("#library", HTMLScriptElement).src);
firstScreen.applyEarlyText();
wireTabs(address, (attributes) => resumer.inputFor(attributes));

offerOtherProblem(widget, () => problemOf(settings()));
wireSavedNotes();
wireMenu();
shareCodeLanguage();
// The review comes first, since the path scrolls to the question that it shows.
if (isLesson) wireReview(() => showPath());
const showPath = wirePath(widget, problemOf(settingsOf(own)), settings);
followers.push(showPath);
const coins = document.getElementById("coins");
if (coins) void showCoins(coins);

void upgraded.then((element) => {
  const { view, step, from, to, autoplay } = settingsOf(address.attributes);
  if (isLesson && view === "table" && widget.offsetParent && !(step ?? from ?? to ?? autoplay))
    element.introduce();
});
