// The screens of the Full card, before the start and while they run.

import { classes, element } from "./dom.js";
import { PLACES, SINGLES, backers, button, comebackNote, progressBar, readyButton, slip, token } from "./pieces.js";

export const HORSES_NEEDED = { exacta: 2, quinella: 2, trifecta: 3 };
const ALL_IN = "all";
const NO_PRICE = "–";

export function cardScreen(view, choices) {
  const { shared, own } = view;
  const takingBack = (ticket) => ticket && { type: "take-back", kind: ticket.kind, lanes: ticket.lanes };
  const takeBack = (ticket) => {
    return button("Take back", takingBack(ticket), { id: `take-back-${ticket.kind}-${ticket.lanes.join("-")}` });
  };
  const newest = own.tickets[own.tickets.length - 1];
  const undo = button("Take back", takingBack(newest), { id: "take-back", disabled: !newest });
  const isExotic = choices.kind in HORSES_NEEDED;
  const stake = stakeCents(own, choices);
  const bet = (kind, lane) => ({ type: "stake", kind, lanes: [lane], cents: stake });
  return {
    main: [
      comebackNote(own),
      kindTabs(shared, choices),
      isExotic ? exoticPicker(view, choices) : priceRows(view, bet),
      slip(view, takeBack),
    ],
    footer: [chipTray(own, choices), element("div", { class: "pair" }, undo, readyButton(own))],
  };
}

export function cardRaceScreen(view, choices) {
  const { shared, own } = view;
  const seen = { seen_tick: choices.seenTick };
  const bet = (kind, lane) => ({ type: "bet", ...seen, kind, lane, cents: stakeCents(own, choices) });
  const cashOut = (tickets) => ({ type: "cash-out", ...seen, tickets: tickets.map((ticket) => ticket.index) });
  const sellable = own.tickets.filter((ticket) => ticket.worth);
  const [one, all] = shared.is_moving ? ["Was", "Cash out was"] : ["Take", "Cash out"];
  const stub = (ticket) => {
    return ticket.worth && button(`${one} ${ticket.worth}`, cashOut([ticket]), { id: `cash-out-${ticket.index}` });
  };
  const attributes = { id: "cash-out", class: shared.is_moving ? "teal" : "gold", disabled: !own.worth };
  const cashOutAll = button(own.worth ? `${all} ${own.worth}` : "Cash out", cashOut(sellable), attributes);
  return {
    main: [element("p", { class: "rule status" }, status(shared)), priceRows(view, bet), slip(view, stub)],
    footer: shared.is_open ? [chipTray(own, choices), cashOutAll] : [element("p", { class: "prompt" }, "Watch the big screen")],
  };
}

/** Return what a tap would stake: the chosen chip, or the largest below it that can be paid for. */
function stakeCents(own, choices) {
  if (choices.chip === ALL_IN) {
    return own.spare_cents;
  }
  const usable = own.chips.filter((chip) => chip.cents <= Math.min(choices.chip, own.spare_cents));
  return (usable.pop() ?? own.chips[0]).cents;
}

function status(shared) {
  if (!shared.is_open) {
    return shared.is_paused ? "Betting has closed. The race is paused." : "Betting has closed.";
  }
  if (shared.is_paused && !shared.is_moving) {
    return "The race is paused. You can still bet.";
  }
  if (shared.is_about_to_close) {
    return shared.is_moving ? "They’re moving, and betting may close." : "Last chance: betting is about to close!";
  }
  return shared.is_moving ? "They’re moving. New prices soon." : "Tap a price to bet while they run.";
}

function kindTabs(shared, choices) {
  const tabs = ["singles", ...Object.keys(HORSES_NEEDED)].map((kind) => {
    const attributes = { id: kind, class: kind === choices.kind ? "chosen" : "teal" };
    return button(kind === "singles" ? "One horse" : kind, { type: "choose-kind", kind }, attributes);
  });
  return element("nav", {}, tabs);
}

function priceRows({ shared, own }, bet) {
  const hasPrices = shared.stage === "betting" || shared.is_open;
  const rows = shared.runners.map((runner) => {
    const cells = hasPrices ? SINGLES.map((kind) => priceButton(kind, runner, own, bet)) : [];
    return element("div", { class: "row" }, horseCard(runner, shared), cells);
  });
  const heading = (kind) => element("span", {}, element("b", {}, kind), shared.meanings[kind]);
  const headings = () => hasPrices && element("div", { class: "headings" }, SINGLES.map(heading));
  const attributes = { class: classes({ prices: true, moving: shared.is_moving }) };
  return element("div", attributes, headings(), headings(), rows); // the second is for a second column
}

function horseCard(runner, shared) {
  const under = shared.stage === "racing" ? progressBar(runner) : element("small", {}, runner.note);
  const words = element("span", { class: "words" }, element("b", {}, runner.name), under);
  return element("div", { class: "card" }, token(runner), words, backers(runner, shared));
}

function priceButton(kind, runner, own, bet) {
  const price = runner.prices[kind];
  const isOnIt = (ticket) => ticket.kind === kind && ticket.lanes[0] === runner.lane && !ticket.has_paid;
  const stakes = own.tickets.filter(isOnIt).map((ticket) => ticket.stake);
  const attributes = {
    id: `${kind}-on-${runner.lane}`,
    class: classes({ price: true, mine: stakes.length }),
    disabled: !price,
    "aria-label": `${runner.name} to ${kind}, ${price ?? "no price"}`,
  };
  const staked = stakes.length > 1 ? `${stakes.length} bets` : stakes[0];
  return button([price ?? NO_PRICE, staked && element("small", {}, staked)], bet(kind, runner.lane), attributes);
}

function exoticPicker({ shared, own }, choices) {
  const { kind, lanes } = choices;
  const rows = shared.runners.map((runner) => {
    const position = lanes.indexOf(runner.lane) + 1;
    const role = kind === "quinella" ? "In" : PLACES[position];
    const attributes = { id: `horse-${runner.lane}`, class: classes({ card: true, mine: position }) };
    const words = element("span", { class: "words" }, element("b", {}, runner.name));
    const label = [token(runner), words, position && element("span", { class: "prize" }, role)];
    return button(label, { type: "choose-lane", lane: runner.lane }, attributes);
  });
  const line = kind === "quinella" ? [...lanes].sort() : lanes;
  const price = shared.exotics[kind][line.join("-")];
  const isComplete = lanes.length === HORSES_NEEDED[kind];
  const words = isComplete ? "No price on that" : `Tap ${shared.meanings[kind]}`;
  const press = { type: "stake", kind, lanes: line, cents: stakeCents(own, choices) };
  const attributes = { id: "place-the-bet", class: "gold", disabled: !price };
  const held = own.tickets.find((ticket) => ticket.kind === kind && ticket.lanes.join() === line.join());
  const offer = held ? `${held.stake} is on at ${price}. Add more` : `Bet at ${price}`;
  return element("div", { class: "exotic" }, button(price ? offer : words, press, attributes), rows);
}

function chipTray(own, choices) {
  const inHand = choices.chip === ALL_IN ? ALL_IN : stakeCents(own, choices);
  const chip = (value, figure, [body, markings, ink], isTooMuch) => {
    const attributes = {
      id: `chip-${value}`,
      class: classes({ chip: true, chosen: value === inHand }),
      colours: { body, markings, ink },
      disabled: isTooMuch,
      "aria-pressed": String(value === inHand),
    };
    return button(element("span", {}, figure), { type: "choose-chip", chip: value }, attributes);
  };
  const chips = own.chips.map((each) => chip(each.cents, each.figure, each.colours, each.cents > own.spare_cents));
  const allInColours = ["var(--gold)", "var(--night)", "var(--night)"];
  const allIn = chip(ALL_IN, "All", allInColours, own.spare_cents < own.chips[0].cents);
  return element("div", { class: "tray" }, chips, allIn);
}
