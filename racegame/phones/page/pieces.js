// The small things that several screens show: seats' chips, horses' numbers, tickets and buttons.

import { classes, element } from "./dom.js";

export const SINGLES = ["win", "place", "show"];
export const PLACES = ["", "1st", "2nd", "3rd", "4th", "5th", "6th"];

const SYMBOLS = {
  star: "M0-15L4.4-5L15.5-4L7.2 3.4L9.6 14.4L0 8.7L-9.6 14.4L-7.2 3.4L-15.5-4L-4.4-5Z",
  heart: "M0-6C4-17 16-13 15-3C14 4 6 10 0 15C-6 10-14 4-15-3C-16-13-4-17 0-6Z",
  moon: "M1-15A15 15 0 1 0 15 6A12.5 12.5 0 0 1 1-15Z",
  bolt: "M5-16L-10 3H-2L-5 16L10-4H2Z",
  clover: "M-5-4A7 7 0 1 1 5-4A7 7 0 1 1 2 6L4 15H-2L-2 6A7 7 0 1 1-5-4Z",
  diamond: "M0-16L12 0L0 16L-12 0Z",
  drop: "M0-16C4-8 11-2 11 5A11 11 0 0 1-11 5C-11-2-4-8 0-16Z",
  bell: "M0-16C9-14 9-4 10 2L15 10H4.5A4.5 5 0 0 1-4.5 10H-15L-10 2C-9-4-9-14 0-16Z",
};

/** Return a player's chip, in their colour and with their symbol. */
export function seatChip(player) {
  const symbol = element("svg", { viewBox: "-18 -18 36 36" }, element("path", { d: SYMBOLS[player.symbol] }));
  const colours = { body: player.colour, ink: player.ink };
  return element("span", { class: "seat", colours, role: "img", "aria-label": player.name }, symbol);
}

export function playerName(player) {
  return element("bdi", { class: "name" }, player.name);
}

/** Return a horse's number on the colour of its saddle cloth. */
export function token(runner) {
  const colours = { body: runner.cloth, ink: runner.ink };
  return element("span", { class: "token", colours }, String(runner.lane));
}

export function portrait(runner) {
  return element("span", { class: "portrait" }, element("img", { src: runner.portrait, alt: "" }));
}

export function backers(runner, shared) {
  return element("span", { class: "backers" }, runner.backers.map((seat) => seatChip(shared.players[seat])));
}

export function progressBar(runner) {
  return element("span", { class: "progress", colours: { done: `${100 * runner.progress}%` } });
}

export function button(label, press, attributes = {}) {
  return element("button", { type: "button", class: "teal", press, ...attributes }, label);
}

/** Return a seat's tickets as a paper slip. `stub` gives what goes at the end of each line, if anything. */
export function slip({ shared, own }, stub = () => null) {
  if (!own.tickets.length) {
    return null;
  }
  const lines = own.tickets.map((ticket) => {
    const horses = element("span", { class: "horses" }, ticket.lanes.map((lane) => token(shared.runners[lane - 1])));
    const terms = element("b", {}, `${ticket.stake} ${ticket.terms}`);
    const outcome = element("small", { class: classes({ paid: ticket.has_paid }) }, ticket.outcome);
    return element("li", {}, horses, element("span", { class: "words" }, terms, outcome), stub(ticket));
  });
  return element("section", { class: "paper slip" }, element("h2", {}, "Your bets"), element("ul", {}, lines));
}

export function readyButton(own) {
  const label = own.is_ready ? "Ready!" : "I’m ready";
  const attributes = { id: "ready", class: own.is_ready ? "done" : "gold", "aria-pressed": String(own.is_ready) };
  return button(label, { type: "ready", is_ready: !own.is_ready }, attributes);
}

export function comebackNote(own) {
  return own.comeback && element("p", { class: "comeback" }, own.comeback);
}
