// A React page that hands its props to the widget, and shows the last pile that was solved.
import { createElement, Fragment, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

function Lesson(props) {
  const [pile, setPile] = useState();
  return createElement(
    Fragment,
    null,
    createElement("stone-game", {
      ...props,
      "onstone-game-solved": ({ detail }) => setPile(detail.n),
    }),
    createElement("output", null, pile),
  );
}

const root = createRoot(document.querySelector("#app"));
window.render = (props) => flushSync(() => root.render(createElement(Lesson, props)));
