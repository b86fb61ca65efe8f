// The screens of a phone that has no seat.

import { element } from "./dom.js";
import { button } from "./pieces.js";

export function connectingScreen() {
  return sheet("Racegame", element("p", {}, "Looking for the party…"));
}

export function codeScreen(message) {
  const field = { id: "code", maxlength: 12, autocapitalize: "characters", autocomplete: "off" };
  return sheet(
    "Join the party",
    form("Type the five letters that end the address on the big screen", field, "Go in"),
    message.words && element("p", { class: "refusal", role: "alert" }, message.words),
  );
}

export function doorScreen(door) {
  if (door.refusal) {
    return sheet("Not just now", element("p", {}, door.refusal), element("p", {}, "Keep this page open."));
  }
  const field = { id: "name", maxlength: 100, autocapitalize: "words", autocomplete: "nickname" };
  const offers = door.on_offer.map((name) => button(["I am ", element("bdi", {}, name)], { type: "join", name }));
  return sheet("Join the party", offers, form(offers.length ? "Or type a new name" : "Your name", field, "Join"));
}

export function unseatedScreen() {
  return sheet(
    "No seat",
    element("p", {}, "The host has taken this phone’s seat back."),
    button("Ask for a seat", { type: "hello" }),
  );
}

export function replacedScreen() {
  return sheet(
    "Open twice",
    element("p", {}, "The party is open in another tab of this browser."),
    button("Play here", { type: "connect" }, { class: "gold" }),
  );
}

function form(label, field, action) {
  return element(
    "form",
    { id: `${field.id}-form` },
    element("label", { for: field.id }, label),
    element("input", { ...field, autocorrect: "off", spellcheck: "false", enterkeyhint: "go" }),
    element("button", { class: "gold" }, action),
  );
}

function sheet(title, ...children) {
  return { main: [element("section", { class: "paper door" }, element("h2", {}, title), ...children)] };
}
