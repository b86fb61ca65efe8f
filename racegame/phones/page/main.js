// Shows what the game sends, and passes taps back to it. The page decides nothing: it only asks.

import { podiumScreen, resultScreen, setupScreen } from "./between.js";
import { HORSES_NEEDED, cardRaceScreen, cardScreen } from "./card.js";
import { classes, element, update } from "./dom.js";
import { codeScreen, connectingScreen, doorScreen, replacedScreen, unseatedScreen } from "./door.js";
import { Link } from "./link.js";
import { pickRaceScreen, pickScreen } from "./pick.js";
import { playerName, seatChip } from "./pieces.js";

const FIRST_CHIP_CENTS = 500;
const NOTICE_MS = 3500;
const MOST_NOTICES = 3; // at once, as when several bets are answered at the end of a move
const REACTION_MS = 250; // a tap this soon after the prices change was meant for the old ones
const DOUBLE_TAP_MS = 450;
const SETTLING_MS = 400; // a tap this soon after the screen changes was meant for the old one
const PATIENCE_MS = 6000; // without the game, after which the guest is told what to check
const DEALS = { bet: "Bet taken.", "cash-out": "Cashed out." }; // the commands that cannot be taken back
const REPEATABLE = ["stake", "pick"];
const LOST = "Reconnecting…";
const LOST_FOR_LONG = "The game cannot be reached. Are phones still on, and are you on its Wi-Fi? Your seat is kept.";

const SCREENS = {
  connecting: connectingScreen,
  "code-needed": codeScreen,
  door: doorScreen,
  unseated: unseatedScreen,
  replaced: replacedScreen,
  setup: setupScreen,
  "betting pick": pickScreen,
  "betting full-card": cardScreen,
  "racing pick": pickRaceScreen,
  "racing full-card": cardRaceScreen,
  result: resultScreen,
  podium: podiumScreen,
};

const link = new Link(hear);
const choices = { chip: FIRST_CHIP_CENTS, kind: "singles", lanes: [], seenTick: 0 };
let latest = { type: "connecting" }; // the last message that has a screen
let screenShownAt = 0;
let lostAt = null;
let notices = []; // the oldest first
let lastTap = { name: "", at: 0 };

function screenName(message) {
  if (message.type !== "view") {
    return message.type;
  }
  const { stage, game } = message.shared;
  return stage in SCREENS ? stage : `${stage} ${game}`;
}

function hear(message) {
  if (message.type === "lost") {
    lostAt = lostAt ?? Date.now();
  } else if (message.type === "answer") {
    hearAnswer(message);
  } else {
    lostAt = null;
    show(message);
  }
  draw();
}

function hearAnswer({ refusal, command }) {
  const which = command?.type === "bet" ? `Horse ${command.lane} to ${command.kind}. ` : "";
  if (refusal) {
    announce(which + refusal, true);
  } else if (command?.type in DEALS) {
    announce(which + DEALS[command.type], false);
  }
}

function show(message) {
  const tick = message.shared?.tick ?? 0;
  if (screenName(message) !== screenName(latest)) {
    Object.assign(choices, { kind: "singles", lanes: [], seenTick: tick });
    screenShownAt = Date.now();
    notices = [];
    document.querySelector("main")?.scrollTo(0, 0);
  } else if (tick !== (latest.shared?.tick ?? 0)) {
    setTimeout(() => {
      choices.seenTick = latest.shared?.tick ?? 0;
      draw();
    }, REACTION_MS);
  }
  latest = message;
}

function announce(words, isRefusal) {
  const shown = { words, isRefusal };
  notices = [...notices.filter((other) => other.words !== words), shown].slice(-MOST_NOTICES);
  setTimeout(() => {
    notices = notices.filter((other) => other !== shown);
    draw();
  }, NOTICE_MS);
}

/** Return what must be said above all else, if anything. */
function banner() {
  if (lostAt !== null) {
    return { words: Date.now() - lostAt > PATIENCE_MS ? LOST_FOR_LONG : LOST, isRefusal: true };
  }
  const isDealing = link.unanswered.some((command) => command.type in DEALS);
  if (isDealing && latest.shared?.is_moving) {
    return { words: "Sent. You will hear when they have moved.", isRefusal: false };
  }
  if (notices.length === 0) {
    return null;
  }
  return { words: notices.map((each) => each.words).join("\n"), isRefusal: notices.some((each) => each.isRefusal) };
}

function header() {
  if (latest.type !== "view") {
    return element("header", {}, element("h1", {}, "Racegame"));
  }
  const { shared, own } = latest;
  const me = shared.players[own.seat];
  const words = element("span", { class: "words" }, playerName(me), element("small", {}, shared.heading));
  return element("header", {}, seatChip(me), words, element("b", { id: "purse" }, own.purse));
}

function draw() {
  const name = screenName(latest);
  const { main, footer = [] } = SCREENS[name](latest, choices);
  const said = banner();
  const noticeClasses = classes({ notice: true, shown: said, refusal: said?.isRefusal });
  const app = document.getElementById("app");
  app.dataset.screen = name;
  app.className = classes({ lost: lostAt !== null });
  update(app, [
    header(),
    element("p", { id: "notice", class: noticeClasses, role: "status" }, said?.words),
    element("main", {}, main),
    element("footer", {}, footer),
  ]);
}

function chooseLane(lane) {
  const { kind, lanes } = choices;
  if (lanes.includes(lane)) {
    choices.lanes = lanes.filter((other) => other !== lane);
  } else {
    choices.lanes = lanes.length < HORSES_NEEDED[kind] ? [...lanes, lane] : [lane];
  }
}

/** Return whether a tap is the second of two. Only a stake is meant to be tapped again and again. */
function isDoubleTap(press, buttonId) {
  const name = press.type === "bet" ? buttonId : press.type; // another ticket may have slid under the finger
  const isSecond = name === lastTap.name && Date.now() - lastTap.at < DOUBLE_TAP_MS;
  lastTap = { name, at: Date.now() };
  return isSecond && !REPEATABLE.includes(press.type);
}

function sendCommand(press, buttonId) {
  if (isDoubleTap(press, buttonId)) {
    return;
  }
  if (!link.command({ ...press, race: latest.shared.race })) {
    announce("Wait for the game to catch up.", true);
  } else if (press.cents && choices.chip === "all") {
    choices.chip = FIRST_CHIP_CENTS; // or the next tap, perhaps in the next race, would stake everything again
  }
}

function act(press, buttonId) {
  switch (press.type) {
    case "choose-chip":
      choices.chip = press.chip;
      break;
    case "choose-kind":
      Object.assign(choices, { kind: press.kind, lanes: [] });
      break;
    case "choose-lane":
      chooseLane(press.lane);
      break;
    case "connect":
      link.connect();
      break;
    case "hello":
      link.sayHello();
      break;
    case "join":
      link.send(press);
      break;
    default:
      sendCommand(press, buttonId);
  }
}

document.addEventListener("click", (event) => {
  const pressed = event.target.closest("[data-press]");
  if (pressed && lostAt === null && Date.now() - screenShownAt > SETTLING_MS) {
    act(JSON.parse(pressed.dataset.press), pressed.id);
    draw();
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const field = event.target.querySelector("input");
  if (field.id === "code") {
    link.tryCode(field.value);
  } else {
    link.send({ type: "join", name: field.value });
  }
});

draw();
link.connect();
