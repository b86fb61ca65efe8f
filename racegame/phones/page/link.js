// Keeps this page connected to the game, and sees that each command is answered.

const PING_MS = 2000;
const SILENCE_MS = 5000; // after which the socket counts as dead, whatever the browser says
const RETRY_MS = 1000;
const MOST_UNANSWERED = 6;
const SECRET_KEY = "racegame-secret";
const SECRET_BYTES = 16;

/** A connection that mends itself. It calls `hear` with each message, and with {type: "lost"}. */
export class Link {
  constructor(hear) {
    this.hear = hear;
    this.secret = ownSecret();
    this.code = location.pathname.replaceAll("/", "");
    this.socket = null;
    this.heardAt = 0;
    this.lastNumber = 0;
    this.unanswered = [];
    this.isReplaced = false;
    setInterval(() => this.checkPulse(), PING_MS);
    // Safari drops the socket while the screen is locked, and may never say so.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    addEventListener("online", () => this.connect());
  }

  /** Open a new socket in place of any other. */
  connect() {
    this.hangUp();
    this.isReplaced = false;
    this.heardAt = Date.now();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => this.sayHello();
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lose();
    this.socket = socket;
  }

  sayHello() {
    this.send({ type: "hello", secret: this.secret, code: this.code });
  }

  /** Try a code that was typed. It goes into the address, so that a reload has it. */
  tryCode(typed) {
    this.code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
    history.replaceState(null, "", `/${this.code}${location.hash}`);
    this.sayHello();
  }

  /** Send a command, and again after each new connection until it is answered. Return whether it went. */
  command(fields) {
    if (this.unanswered.length >= MOST_UNANSWERED) {
      return false;
    }
    this.lastNumber += 1;
    const command = { ...fields, number: this.lastNumber };
    this.unanswered.push(command);
    this.send(command);
    return true;
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(message));
    }
  }

  receive(message) {
    this.heardAt = Date.now();
    switch (message.type) {
      case "pong":
        return;
      case "welcome":
        this.lastNumber = Math.max(this.lastNumber, message.commands_done);
        this.unanswered.forEach((command) => this.send(command));
        return;
      case "answer":
        message.command = this.unanswered.find((command) => command.number === message.number);
        this.unanswered = this.unanswered.filter((command) => command !== message.command);
        break;
      case "code-needed":
        this.code = ""; // or every new connection would count as another wrong guess
        this.unanswered = [];
        break;
      case "replaced":
        this.hangUp();
        this.isReplaced = true;
        this.unanswered = [];
        break;
      case "door":
      case "unseated":
        this.unanswered = [];
        break;
    }
    this.hear(message);
  }

  checkPulse() {
    if (!this.socket || document.hidden) {
      return;
    }
    if (Date.now() - this.heardAt > SILENCE_MS) {
      this.lose();
    } else {
      this.send({ type: "ping" });
    }
  }

  lose() {
    this.hangUp();
    this.hear({ type: "lost" });
    setTimeout(() => this.socket || this.isReplaced || document.hidden || this.connect(), RETRY_MS);
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = null;
      this.socket.onmessage = null;
      this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
  }
}

/** Return the secret by which the game knows this phone. A browser that stores nothing keeps it in the address. */
function ownSecret() {
  try {
    const secret = localStorage.getItem(SECRET_KEY) ?? newSecret();
    localStorage.setItem(SECRET_KEY, secret);
    return secret;
  } catch {
    const secret = /^#[0-9a-f]{32}$/.test(location.hash) ? location.hash.slice(1) : newSecret();
    history.replaceState(null, "", `#${secret}`);
    return secret;
  }
}

function newSecret() {
  // Unlike the rest of `crypto`, this is there on a plain http page.
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
