"""Second sets of books for a party, a hosted night and a season, and saves that begin deep in each."""

from random import Random

from racegame.modes.host.cells import Cell
from racegame.modes.host.mode import Host
from racegame.modes.host.save import host_in
from racegame.modes.party import line_up
from racegame.modes.party.mode import Party
from racegame.modes.party.save import party_in
from racegame.modes.season import terms
from racegame.modes.season.mode import Season
from racegame.modes.season.save import season_in
from racegame.rounds import codes
from racegame.rounds.round import Round
from racegame.ui.settings import Settings, settings_in
from tests.books import NEW_PURSE, SMALLEST_STAKE, prize, wins
from tests.modes.season import playing


class ModeBooks:
    """A mode is audited whenever it has changed: in memory, and against its file."""

    def __init__(self):
        self._last, self.audits = {}, 0

    def check(self, saved_modes):
        for kind, audit in ((Party, _party), (Host, _host), (Season, _season)):
            if (mode := saved_modes.opened.get(kind)) and self._last.get(kind) is not mode.save:
                self._last[kind], self.audits = mode.save, self.audits + 1
                assert mode.store.read() == mode.save, f"the {kind.__name__} on disk is not the one in memory"
                audit(mode)


def _party(party):
    purses = [NEW_PURSE] * len(party.guests)
    for number, saved in enumerate(party.save.past, 1):
        race = Round.resume(saved)
        before = list(purses)
        for index, ticket in enumerate(race.tickets):
            won = prize(ticket) * wins(ticket.offer, race.finish())
            purses[ticket.seat] += race.cashed_out.get(index, won) - ticket.stake_cents
        assert min(purses) >= 0
        if number == party.save.races and race.finish()[0] == party.save.comeback_lane:
            purses = _after_a_comeback(party.save, race, before, purses)
        purses = [cents + 1000 * (cents < SMALLEST_STAKE) for cents in purses]
    for index, ticket in enumerate(party.tickets):
        purses[ticket.seat] += (
            party.round.cashed_out.get(index, 0) if party.round else 0
        ) - ticket.stake_cents
    assert purses == [party.purse_cents(seat) for seat in range(len(purses))], "a party's purse is wrong"


def _after_a_comeback(save, race, before, after):
    def comes_back(seat):
        on_it = [
            t for t in race.riding if (t.seat, t.offer.kind) == (seat, "win") and wins(t.offer, race.outcome)
        ]
        everything = 1000 if save.game == "pick" else before[seat] // 100 * 100
        return before[seat] < max(before) and sum(t.stake_cents for t in on_it) >= everything

    top = max(cents if comes_back(seat) else cents + 100 for seat, cents in enumerate(after))
    return [top if comes_back(seat) else cents for seat, cents in enumerate(after)]


def _host(host):
    """Count a cash box. What is left in it is the cause's, but for any pool or prize that is still to pay."""
    save, terms, accounts = host.save, host.terms, host.books.accounts
    box = sum(-line.cents if line.is_cost else line.cents for line in save.other_lines)
    races_paid_for = terms.races + (save.races_dropped if save.keeps_dropped_fees else 0)
    for number in range(1, races_paid_for + 1):
        race = save.race(number)
        usual_owner_cents = 0 if race.is_auction else terms.owner_fee_cents
        owners = sum(_fee(horse.owner, horse.owner_cents, usual_owner_cents) for horse in race.horses)
        jockeys = sum(_fee(horse.jockey, horse.jockey_cents, terms.jockey_fee_cents) for horse in race.horses)
        box += owners + jockeys + _fee(race.sponsor, race.sponsor_cents, terms.sponsor_fee_cents)
        share = owners * terms.auction_percent // 100 // terms.coin_cents * terms.coin_cents
        if number <= len(accounts):
            account = accounts[number - 1]
            sold = account.race.corrected or account.race.sold
            box += sum(sold) * terms.ticket_cents - sold[account.winner - 1] * account.payout_cents
            if race.horses[account.winner - 1].owner:
                box -= share if race.is_auction else terms.owner_prize_cents
        elif race.is_auction and number <= terms.races:
            box -= share
    carried = accounts[-1].carried_out_cents if accounts else 0
    assert box == host.books.raised_cents + carried, "the cash box is not the total raised"


def _fee(name, own_cents, usual_cents):
    if not name:
        return 0
    return usual_cents if own_cents is None else own_cents


def _season(season):
    if season.step == "setup":
        return
    cents = terms.PURSE
    for day in season.view.days:
        cents -= sum(face.cents for face in day.bought) + day.entry_cents + day.whisper_cents
        cents += day.sponsor_cents - sum(piece.cents for piece in day.tack_bought)
        cents += day.prize_cents - day.keep_cents + day.unpaid_cents + day.fair_return_cents
        cents -= sum(ticket.stake_cents for ticket in (day.ticket, day.fair_ticket) if ticket)
        assert not day.fair_return_cents or day.fair_return_cents == prize(day.fair_ticket)
        if day.ticket and day.code:
            cents += prize(day.ticket) * wins(day.ticket.offer, Round(*codes.decode(day.code)).finish())
    assert cents == season.view.purse_cents >= 0, "a season's purse is wrong"


def prepare(folder, mode, random: Random):
    """So that the ends of long modes are reached too."""
    seed = random.randrange(99)
    settings_in(folder).write(Settings(mode=mode))
    if mode == "season":
        day = random.choice((1, 3, 7, 10, None))
        playing.play(
            playing.begun(seed, season_in(folder), rules=random.choice((1, 2, 2))),
            lambda season: season.view.day == day,
        )
    elif mode == "party":
        party = Party(party_in(folder), seed)
        for _ in range(random.randrange(7)):
            party.invite(line_up.added(party.guests, is_computer=True))
        party.choose_races(3)
        party.choose_game(random.choice(("pick", "full-card")))
        party.begin()
    else:
        host = Host(host_in(folder), seed)
        for term in (("races", "2"), ("seconds", "20"), ("owner_fee_cents", "3"), ("owner_prize_cents", "5")):
            host.set_term(*term)
        host.edit(Cell(1, 2, "owner"), "Table 4")
        host.set_auction(2, True)
        host.go_on()
        step = random.choice(("welcome", "selling", "racing", "result", "auction", "finale"))
        while host.save.step != step:
            if host.save.step == "closed":
                host.confirm_queries()
            host.go_on()
