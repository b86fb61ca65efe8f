// The screens of a phone whose seat has nothing to do: before the party, after a race, and at the end.

import { classes, element } from "./dom.js";
import { playerName, seatChip, slip, token } from "./pieces.js";

export function setupScreen({ shared, own }) {
  const me = shared.players[own.seat];
  const players = shared.players.map((player) => element("li", {}, seatChip(player), playerName(player)));
  return {
    main: [
      verdict("You’re in!", true, element("div", { class: "large" }, seatChip(me)), "This is your chip."),
      paper("Who is playing", players),
    ],
    footer: [waiting("The host will start the party")],
  };
}

export function resultScreen(view) {
  const { shared, own } = view;
  const winner = shared.runners.find((runner) => runner.place === 1);
  const news = element("p", { class: "winner" }, token(winner), `${winner.name} won`);
  const isLast = !shared.table.length;
  return {
    main: [verdict(own.verdict, own.has_won, news, own.remark), shared.game !== "pick" && slip(view), table(view)],
    footer: [waiting(isLast ? "The podium is next" : "The host will open the next race")],
  };
}

export function podiumScreen(view) {
  const { shared, own } = view;
  const chip = element("div", { class: "large" }, seatChip(shared.players[own.seat]));
  return { main: [verdict(own.verdict, own.has_won, chip, own.remark), table(view)], footer: [waiting("Stay for a rematch")] };
}

function verdict(words, isGood, picture, remark) {
  const heading = element("h1", { id: "verdict" }, words);
  const attributes = { class: classes({ verdict: true, good: isGood }) };
  return element("section", attributes, heading, picture, remark && element("p", {}, remark));
}

function table({ shared, own }) {
  const lines = shared.table.map(({ seat, place, purse }) => {
    const player = shared.players[seat];
    const cells = [element("small", {}, place), seatChip(player), playerName(player), element("b", {}, purse)];
    return element("li", { class: classes({ me: seat === own.seat }) }, cells);
  });
  return lines.length > 0 && paper("Standings", lines);
}

function paper(title, lines) {
  return element("section", { class: "paper" }, element("h2", {}, title), element("ul", {}, lines));
}

function waiting(words) {
  return element("p", { class: "prompt" }, words);
}
