"""Opens the window at a step of a hosted night, which has been taken there by the host's own moves."""

from racegame.modes.host.mode import Host
from racegame.modes.host.save import host_in
from racegame.ui.modes.host.desk.closed import ARMING_SECONDS
from racegame.ui.settings import Settings, settings_in

COUNTS = (23, 14, 25, 21, 18, 30, 22, 19)
MOMENT = ARMING_SECONDS + 0.2


def night_at(launch, home, step, number=1, counts=COUNTS, auctions=(), plan=lambda host: None, **terms):
    """Every race that is passed on the way sells `counts`. So does this one, if its selling is passed."""
    host = Host(host_in(home), seed=3)
    for name, text in terms.items():
        host.set_term(name, str(text))
    for auction in auctions:
        host.set_auction(auction, True)
    plan(host)
    run_to(host, step, number, counts)
    settings_in(home).write(Settings(mode="host"))
    return launch(seed=3)


def run_to(host, step, number, counts=COUNTS):
    while (host.save.step, host.number) != (step, number):
        if host.save.step == "selling":
            for lane, tickets in zip(host.terms.lanes, counts, strict=False):
                host.count(lane, tickets)
        if host.save.step == "closed":
            host.confirm_queries()
        host.go_on()


def open_field(player):
    editor = player.app.input.editor
    return editor.field.id if editor else None
