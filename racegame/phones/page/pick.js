// The screens of Pick a horse, before the start and while they run.

import { classes, element } from "./dom.js";
import { PLACES, backers, comebackNote, portrait, progressBar, readyButton, token } from "./pieces.js";

export function pickScreen({ shared, own }) {
  const picked = own.tickets[0]?.lanes[0];
  const horses = shared.runners.map((runner) => horseButton(runner, shared, runner.lane === picked));
  return {
    main: [
      element("p", { class: "rule" }, shared.rule),
      comebackNote(own),
      element("div", { class: "picks" }, horses),
    ],
    footer: [picked ? readyButton(own) : element("p", { class: "prompt" }, "Tap a horse")],
  };
}

export function pickRaceScreen({ shared, own }) {
  const mine = shared.runners[own.tickets[0]?.lanes[0] - 1];
  const rows = shared.runners.map((runner) => runningRow(runner, shared, runner === mine));
  const cheer = mine ? `Come on, ${mine.name}! ${mine.prize} if it wins.` : "You have no horse in this race.";
  return {
    main: [element("p", { class: "prompt" }, cheer), element("div", { class: "rows" }, rows)],
    footer: [element("p", { class: "prompt" }, shared.is_paused ? "The race is paused" : "Watch the big screen")],
  };
}

function horseButton(runner, shared, isMine) {
  const attributes = {
    type: "button",
    id: `horse-${runner.lane}`,
    class: classes({ card: true, pick: true, mine: isMine }),
    "aria-pressed": String(isMine),
    press: { type: "pick", lane: runner.lane },
  };
  const words = element("span", { class: "words" }, element("b", {}, runner.name), element("small", {}, runner.note));
  const prize = element("span", { class: "prize" }, element("small", {}, "Win"), runner.prize);
  return element("button", attributes, portrait(runner), token(runner), words, prize, backers(runner, shared));
}

function runningRow(runner, shared, isMine) {
  const words = element("span", { class: "words" }, element("b", {}, runner.name), progressBar(runner));
  const place = element("span", { class: "prize" }, PLACES[runner.place]);
  const attributes = { class: classes({ card: true, pick: true, mine: isMine }) };
  return element("div", attributes, portrait(runner), token(runner), words, place, backers(runner, shared));
}
