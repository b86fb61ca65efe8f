import csv
import io
import json
from decimal import Decimal
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.cardfile.card import CardHorse, CardRace, RaceCard
from racegame.errors import BadInput, GameError, NotAllowed
from racegame.modes.host import exports
from racegame.modes.host.held_race import HeldRace
from racegame.modes.host.mode import Host
from racegame.modes.host.pool import Pool, accounts, total
from racegame.modes.host.running_order import filled
from racegame.modes.host.save import host_in
from racegame.modes.host.terms import Terms
from racegame.rounds.pacer import StretchedPacer
from racegame.rounds.roster import STABLE
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace
from racegame.storage.documents import keep_document
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "host-v1.json"
OWNED = CardRace("The Cup", "The Bakery", tuple(CardHorse(f"H{n}", f"Table {n}") for n in range(6)))
PLAIN = filled([], 1)
SEED = next(seed for seed in range(99) if Round(HorseRace(), seed).finish()[0] == 1)  # that horse 1 wins
COUNTS = st.tuples(*[st.sampled_from([0, 0, 1, 3, 7, 250])] * 6)


def held(sold, corrected=None, card=PLAIN):
    return HeldRace(card, SEED, sold, corrected)


def rows_of(found):
    return list(csv.DictReader(io.StringIO(exports.results_csv(found).decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("terms", "sold", "payout"),
    [
        (Terms(), (7, 12, 9, 5, 11, 6), 350),  # 25.00 among 7 is 3.571
        (Terms(coin_cents=1), (7, 12, 9, 5, 11, 6), 357),
        (Terms(coin_cents=100), (7, 12, 9, 5, 11, 6), 300),
        (Terms(), (40, 1, 1, 0, 0, 0), 100),  # never under the price
        (Terms(ticket_cents=125, coin_cents=50), (9, 9, 0, 0, 0, 0), 125),
        (Terms(ticket_cents=1, coin_cents=1), (1, 4, 0, 0, 0, 0), 2),  # the odd cent is the cause's
        (Terms(), (0, 5, 5, 5, 5, 5), None),
    ],
)
def test_payouts(terms, sold, payout):
    assert Pool(terms, sold, 0).payout_cents(1) == payout


def test_an_unwon_pool_is_carried_and_after_the_last_race_goes_to_the_cause():
    nobody = (0, 4, 6, 0, 0, 0)
    two = (2, 8, 0, 0, 0, 0)
    found = accounts(Terms(races=4), [held(nobody), held(nobody), held(two), held(nobody)])
    assert [a.pool.cents for a in found] == [500, 1000, 1500, 500]
    assert [a.payout_cents for a in found] == [0, 0, 750, 0]
    assert [a.raised_cents for a in found] == [500, 500, 500, 1000]


def test_fees_and_the_owners_prize():
    terms = Terms(sponsor_fee_cents=2500, owner_fee_cents=300, owner_prize_cents=500)
    owned, plain = accounts(terms, [held((1,) * 6, card=OWNED), held((1,) * 6)])
    assert (owned.raised_cents, plain.raised_cents) == (300 + 2500 + 1800 - 500, 300)


@pytest.mark.parametrize(
    ("sold", "corrected", "payout", "difference"),
    [
        ((2, 8, 0, 0, 0, 0), (3, 8, 0, 0, 0, 0), 250, 100 - 250),
        ((2, 8, 0, 0, 0, 0), (2, 8, 4, 0, 0, 0), 250, 400),
        ((2, 8, 0, 0, 0, 0), (0, 10, 0, 0, 0, 0), 250, 500),
        ((0, 8, 0, 0, 0, 0), (1, 7, 0, 0, 0, 0), 100, -100),
    ],
)
def test_a_correction_keeps_the_payout_and_the_next_pool(sold, corrected, payout, difference):
    before, after = (accounts(Terms(), [held(sold, fix), held((1,) * 6)]) for fix in (None, corrected))
    assert (after[0].payout_cents, after[0].correction_cents) == (payout, difference)
    assert after[0].raised_cents == before[0].raised_cents + difference and after[1] == before[1]


@given(
    st.builds(
        Terms,
        races=st.just(3),
        ticket_cents=st.integers(1, 999),
        cause_percent=st.integers(0, 100),
        coin_cents=st.sampled_from([1, 5, 20, 100]),
        owner_fee_cents=st.integers(0, 999),
        owner_prize_cents=st.integers(0, 999),
    ),
    st.lists(st.builds(held, COUNTS, st.none() | COUNTS, st.just(OWNED)), min_size=3, max_size=3),
)
def test_what_is_left_in_the_cash_box_is_the_total_raised(terms, races):
    found = accounts(terms, races)
    box = 0
    for race, account in zip(races, found, strict=True):
        sold = race.corrected or race.sold
        payout = account.payout_cents
        box += sum(sold) * terms.ticket_cents + 6 * terms.owner_fee_cents
        box -= sold[0] * payout + terms.owner_prize_cents
        if race.sold[0] and payout != terms.ticket_cents:
            assert payout > terms.ticket_cents and not payout % terms.coin_cents
            assert 0 <= account.pool.cents - race.sold[0] * payout < race.sold[0] * terms.coin_cents
    assert total(found, "raised") == box == Decimal(rows_of(found)[-1]["Raised"]) * 100


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("ticket_cents", "2", 200),
        ("ticket_cents", " £2.5 ", 250),
        ("ticket_cents", "2,50 €", 250),
        ("ticket_cents", ".05", 5),
        ("coin_cents", "50¢", 50),
        ("coin_cents", "5p", 5),
        ("sponsor_fee_cents", "$1,000", 100_000),
        ("cause_percent", "35 %", 35),
        ("seconds", "1:30", 90),
        ("seconds", "20 s", 20),
        ("sign", "", ""),
    ],
)
def test_typed_terms(name, text, value):
    terms = Terms().with_typed(name, text)
    assert getattr(terms, name) == value
    assert terms.with_typed(name, terms.written(name)) == terms


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        *(("ticket_cents", text, "Type an amount") for text in ("", "²", "1e3", "0.50¢")),
        ("ticket_cents", "9" * 50, "too long"),
        ("ticket_cents", "-1", "from \\$0.01"),
        ("seconds", "180", "from 20 s to 120 s"),
        ("ticket_cents", "0", "from \\$0.01"),
        ("seconds", "19", "from 20 s to 120 s"),
        ("races", "51", "from 1 to 50"),
        ("cause_percent", "101", "from 0% to 100%"),
        ("sign", "pounds", "4 characters"),
        ("title", " ", "needs a name"),
    ],
)
def test_bad_terms_are_refused(name, text, cause):
    with pytest.raises(BadInput, match=cause):
        Terms().with_typed(name, text)


def test_a_night_can_be_reopened_at_every_step(home):
    host = Host(host_in(home), 1)
    steps = []
    host.use_card(RaceCard((OWNED, CardRace())))
    while host.save.step != "accounts":
        host.go_on()
        steps.append(host.save.step)
        if host.save.step == "selling":
            host.count(host.number, 12)
        if host.save.step == "racing":
            host.round.run_to(4)
            host.note_progress()
            assert len(host.accounts) == host.number - 1  # nothing gives the result away
        before = host
        host = Host(host_in(home))
        assert host.save == before.save
        assert not before.round or host.round.states == before.round.states
    assert steps == ["parade", "selling", "closed", "racing", "result"] * 2 + ["accounts"]
    assert total(host.accounts, "sales") == 2400 and not (home / "save.json").exists()


def test_what_was_sold_cannot_be_repriced_or_abandoned(home):
    host = Host(host_in(home), 1)
    for _ in range(7):
        host.go_on()
    host.count(1, 3)
    with pytest.raises(NotAllowed, match="Run it first"):
        host.end_early()
    host.go_back()
    host.go_back()
    before = host.save
    for change in (("ticket_cents", "9"), ("races", "1")):
        with pytest.raises(GameError):
            host.set_term(*change)
    with pytest.raises(NotAllowed, match="has been run"):
        host.edit_card(1, 1, "name", "Another")
    assert host.save == before


def test_a_night_is_not_shortened_by_a_late_card_or_by_ending_the_last_one_early(home):
    host = Host(host_in(home), 1)
    while len(host.accounts) < 2 or host.save.step != "parade":
        host.go_on()
    host.go_back()
    with pytest.raises(NotAllowed, match="List every race"):
        host.use_card(RaceCard((OWNED, OWNED)))
    host.end_early()
    assert host.accounts[-1].is_last
    host = Host(host_in(home))
    host.new_night()
    assert host.terms.races == 6


@pytest.mark.parametrize(
    "change", [{"tick": 99}, {"step": "result"}, {"step": "accounts"}, {"held": []}], ids=str
)
def test_an_impossible_save_is_set_aside(home, change):
    home.mkdir()
    (home / "host.json").write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | change))
    assert Host(host_in(home)).save.step == "setup" and (home / "host.damaged-1.json").exists()


def test_short_races_are_filled_from_the_stable_with_no_name_twice():
    stand_in = filled([], 1).horses[3].name
    race = filled([CardRace(horses=(CardHorse(stand_in.upper(), "Table 1"),))], 1)
    names = [horse.name for horse in race.horses]
    assert len(set(map(str.upper, names))) == 6 and set(names[1:]) <= STABLE.keys()
    assert len({horse.name for number in (1, 2, 3, 4) for horse in filled([], number).horses}) == 24


@pytest.mark.parametrize("total_seconds", [20, 45, 120])
def test_a_race_lasts_about_as_long_as_the_host_asks(total_seconds):
    for seed in range(40):
        pacer = StretchedPacer(Round(HorseRace(), seed), total_seconds)
        seconds = 0
        while not pacer.is_done:
            pacer.run(0.25)
            seconds += 0.25
        assert seconds == pytest.approx(total_seconds, abs=max(4.5, total_seconds * 0.07))
        assert pacer.round.outcome == Round(HorseRace(), seed).finish()


def named(name):
    return CardRace(name, name, (CardHorse(name, name),) * 6)


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+44",
        "-x",
        "@SUM(A1)",
        "007",
        "1-2",
        "May 5",
        "10 am",
        "¥5",
        "#N/A",
        "TRUE",
        "'Tis",
        "\uff1d1",
    ],
)
def test_a_name_that_a_spreadsheet_would_read_is_marked_as_text(name):
    row, _ = rows_of(accounts(Terms(), [held((1,) * 6, card=named(name))]))
    assert {row[column] for column in ("Name", "Sponsor", "Winner", "Owner")} == {f"'{name}"}


@pytest.mark.parametrize(
    "name", ["<b>x</b>", '</title><script>"&amp;', 'a,"b";c', "May Queen 2", "Игры 馬", "2 Fast"]
)
def test_other_names_are_exported_as_they_are(name):
    assert rows_of(accounts(Terms(), [held((1,) * 6, card=named(name))]))[0]["Winner"] == name
    parser = HTMLParser()
    tags = set()
    texts = []
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.handle_data = texts.append
    parser.feed(exports.card_html(Terms(title=name, sign="<b>"), [named(name)]).decode())
    assert not tags & {"b", "script"} and texts.count(name) >= 15


def test_no_formula_hides_behind_a_semicolon():
    assert rows_of(accounts(Terms(), [held((1,) * 6, card=named("Bob;=1+1"))]))[0]["Name"] == "Bob;'=1+1"


def test_an_export_never_overwrites_and_says_why_it_failed(home, tmp_path):
    paths = [keep_document("Card.html", data, home) for data in (b"1", b"2")]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("Card.html", b"1"),
        ("Card (2).html", b"2"),
    ]
    (tmp_path / "file").touch()
    with pytest.raises(GameError, match=r"Card\.html cannot be saved"):
        keep_document("Card.html", b"", tmp_path / "file")


def test_the_sample_save_opens_whole(home):
    home.mkdir()
    (home / "host.json").write_bytes(SAMPLE.read_bytes())
    host = Host(host_in(home))
    assert (host.store.notice, host.save.step, host.round.tick) == (None, "racing", 4)
    host.go_on()
    assert [(a.winner, a.payout_cents, a.raised_cents) for a in host.accounts] == [
        (3, 350, 6350),
        (3, 340, 6300),
    ]
